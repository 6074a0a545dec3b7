import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Journey } from '../../../board/core'
import { Button } from '../../../widgets/Button'
import { counted, numeral } from '../../../words'
import { board, inspect, scene } from '../../state/game'
import { Chip } from '../Chip'
import { Graph, visit } from './Graph'
import './positions.css'

const mostDisks = computed(() => inspect((game) => game.mostDisksDrawn()))

function Picture({ journey }: { journey: Journey }): JSX.Element {
  const drawing = useMemo(() => inspect((game) => game.drawing()), [journey.drawing])
  const route = useMemo(() => inspect((game) => [...game.shortestPoints()]), [journey.puzzle])
  const { names, edges, isOneWay } = drawing
  const { position } = scene.value
  const isTour = route.length === names.length && names.length > 1
  const summary =
    `${counted(names.length, 'position')}, joined by ${counted(edges.length, isOneWay ? 'one-way move' : 'move')}. ` +
    `The shortest route takes ${numeral(route.length - 1)}${isTour ? ', and passes through every position' : ''}.`
  return (
    <>
      <p class="remark">{summary} Choose a position to go there.</p>
      <Graph
        key={journey.drawing}
        drawing={drawing}
        journey={journey}
        route={route}
        summary={`${summary} The board is at ${position}.`}
      />
      <ul class="graph-key caption" aria-hidden="true">
        <li class="key-here">the board</li>
        <li class="key-goal">the goal</li>
        <li class="key-route">shortest route</li>
        <li class="key-trail">trail</li>
        <li class="key-edge paint-1">a move of disk 1</li>
      </ul>
      <fieldset class="toolbar neighbours">
        <legend class="aside">One move on</legend>
        {journey.exits.map(({ to: point, disk }, place) => (
          // Keyed by place, so that the keyboard stays on a button from move to move.
          <button
            type="button"
            key={place}
            class="button button-plain"
            aria-label={`Disk ${disk} to ${names[point]?.[disk - 1]}, giving ${names[point]}`}
            onClick={() => visit(point)}
          >
            <Chip disk={disk} /> {names[point]}
          </button>
        ))}
      </fieldset>
    </>
  )
}

function TooLarge(): JSX.Element {
  const { position, pegs } = scene.value
  return (
    <div class="plate too-large">
      <p>
        <b>This puzzle is too large to draw.</b> It has {pegs.length}
        <span class="unseen"> to the power of </span>
        <sup>{position.length}</sup> positions. On {pegs.length} pegs the graph is drawn for up to{' '}
        {mostDisks.value} disks.
      </p>
      <Button
        label={`Try ${mostDisks.value} disks`}
        onPress={() => board.setUp({ disks: String(mostDisks.value) })}
      />
    </div>
  )
}

export function PositionsPanel(): JSX.Element {
  const disks = scene.value.position.length
  return (
    <section class="panel" aria-label="Positions">
      <div class="heading">
        <h2>Positions</h2>
        <span class="aside">each is a point, and each move a line</span>
      </div>
      {disks === 0 ? (
        <p class="remark">With no disks there is one position, and no move.</p>
      ) : disks > mostDisks.value ? (
        <TooLarge />
      ) : (
        <Picture journey={inspect((game) => game.journey())} />
      )}
    </section>
  )
}
