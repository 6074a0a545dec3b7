import type { JSX } from 'preact'
import { Button } from '../../../widgets/Button'
import { counted, numeral } from '../../../words'
import { PEG_COUNTS, searchTable, tableSearch, towerCount } from '../../state/towers'
import { show } from './Show'

const ROWS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 32, 64]
const LONGEST_SPELLED_OUT = 10n ** 10n
const SIGNS = { proved: '', searched: '*', conjectured: '?', legal: '?' }
const SEARCH_NOTES = {
  unasked: '',
  running: 'Searching…',
  over: 'The rest are beyond a quick search. On the board, “Try to settle it” searches for longer.',
}

function brief(moves: bigint): JSX.Element {
  if (moves < LONGEST_SPELLED_OUT) return <>{numeral(moves)}</>
  const [digits, power] = Number(moves).toExponential(1).split('e+')
  return (
    <>
      ≈ {digits} × 10<sup>{power}</sup>
    </>
  )
}

function Cell({ pegs, disks }: { pegs: number; disks: number }): JSX.Element {
  const { moves, status } = towerCount(pegs, disks).best
  const label = `${counted(moves, 'move')}, ${status}`
  return (
    <td class={status}>
      <button type="button" aria-label={label} title={label} onClick={() => show({ pegs, disks })}>
        {brief(moves)}
        <span class="sign">{SIGNS[status]}</span>
      </button>
    </td>
  )
}

export function GrowthTable(): JSX.Element {
  return (
    <>
      <table class="growth">
        <caption>
          Moves for a whole tower. A plain number is proved shortest, * is shortest by a search run just now,
          and ? is conjectured. Press one to put it on the board.
        </caption>
        <thead>
          <tr>
            <th scope="col">Disks</th>
            {PEG_COUNTS.map((pegs) => (
              <th key={pegs} scope="col">
                {pegs} pegs
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map((disks) => (
            <tr key={disks}>
              <th scope="row">{disks}</th>
              {PEG_COUNTS.map((pegs) => (
                <Cell key={pegs} pegs={pegs} disks={disks} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="actions">
        <Button
          label="Search the conjectured counts"
          available={tableSearch.value === 'unasked'}
          onPress={searchTable}
        />
        <span class="aside" role="status">
          {SEARCH_NOTES[tableSearch.value]}
        </span>
      </div>
    </>
  )
}
