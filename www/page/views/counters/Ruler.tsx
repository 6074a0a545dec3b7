import type { JSX } from 'preact'
import type { Row, RulerMark } from '../../../board/core'
import { paint } from '../../../widgets/palette'
import { numeral } from '../../../words'
import { scene, seek } from '../../state/game'
import { seekByKey } from '../timelineKeys'

/** A page of the ruler is too short to show the pattern of any larger disk. */
const MOST_DISKS = 6
const MARKS_A_PAGE = 32
const LONGEST_LABEL = 4

const digitOf = (code: string | undefined, disk: number): string | undefined => code?.at(-disk)

function Digits({ digits, disks }: { digits: string | undefined; disks: number[] }): JSX.Element {
  return (
    <span class="bits">
      {disks.map((disk) => (
        <i
          key={disk}
          class={`${paint(disk)} bit-${digitOf(digits, disk) ?? 'none'}`}
          data-digit={digitOf(digits, disk)}
        />
      ))}
    </span>
  )
}

function Key({ title, disks }: { title: string; disks: number[] }): JSX.Element {
  return (
    <span class="bits" data-title={title}>
      {disks.map((disk) => (
        <i key={disk}>{disk}</i>
      ))}
    </span>
  )
}

/** A column for each move: a mark as tall as its disk is large, over the counters' digits after it. */
export function Ruler({ marks }: { marks: RulerMark[] }): JSX.Element {
  const { cursor, length, last, position, hasCounters } = scene.value
  const count = hasCounters ? Math.min(position.length, MOST_DISKS) : 0
  const disks = Array.from({ length: count }, (_, index) => count - index)
  const tallest = Math.min(position.length, hasCounters ? MOST_DISKS : 12)
  const isLabelled = ({ number }: Row): boolean =>
    number % (marks.length > 9 ? 4n : 1n) === 0n && String(number).length <= LONGEST_LABEL
  return (
    <div
      class="plate ruler"
      role="slider"
      tabIndex={0}
      aria-label="Ruler"
      aria-valuemin={0}
      aria-valuemax={Number(length)}
      aria-valuenow={Number(cursor)}
      aria-valuetext={last ? `Move ${numeral(cursor)}, disk ${last.disk}` : 'The start'}
      style={{ '--columns': length > MARKS_A_PAGE ? MARKS_A_PAGE + 1 : marks.length }}
      onKeyDown={(event) => seekByKey(event, 'ArrowUp', MARKS_A_PAGE)}
    >
      <span class="ruler-key">
        <span class="tick" />
        <span class="tick-number" />
        {count > 0 && <Key title="Binary" disks={disks} />}
        {count > 0 && <Key title="Gray code" disks={disks} />}
      </span>
      {marks.map(({ row, counters }) => (
        <span
          key={String(row.number)}
          class={`ruler-column${row.number === cursor ? ' now' : row.number > cursor ? ' ahead' : ''}`}
          title={row.lastMove ? `Move ${numeral(row.number)}: disk ${row.lastMove.disk}` : 'The start'}
          onPointerUp={({ button }) => button === 0 && seek(row.number)}
        >
          <span class="tick">
            {row.lastMove && (
              <>
                <small>{row.lastMove.disk}</small>
                <i
                  class={paint(row.lastMove.disk)}
                  style={{ '--share': Math.min(1, row.lastMove.disk / tallest) }}
                />
              </>
            )}
          </span>
          <span class="tick-number">{isLabelled(row) && String(row.number)}</span>
          {count > 0 && <Digits digits={counters?.binary} disks={disks} />}
          {count > 0 && <Digits digits={counters?.gray} disks={disks} />}
        </span>
      ))}
    </div>
  )
}
