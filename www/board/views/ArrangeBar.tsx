import type { JSX } from 'preact'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { useBoard } from '../context'
import type { End } from '../core'

const ENDS: [End, string][] = [
  ['start', 'Start'],
  ['goal', 'Goal'],
]

/** Takes the place of the game's controls while an end of the puzzle is being set. */
export function ArrangeBar({ end }: { end: End }): JSX.Element {
  const board = useBoard()
  const { position, goalPosition } = board.scene.value
  const shuffle = (): void => board.setUp({ shuffle: { end, seed: Math.floor(Math.random() * 2 ** 53) } })
  const finish = (): void => {
    board.arrange(undefined)
    // The pressed button goes away with this bar.
    document.getElementById(board.idOf('arrange'))?.focus()
  }
  return (
    <div class="controls arrange-bar">
      <div class="well">
        {ENDS.map(([each, label]) => (
          <button
            key={each}
            type="button"
            class="choice"
            aria-pressed={each === end}
            onClick={() => board.arrange(each)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="well spelling">
        <Field
          id={board.idOf('spelling')}
          label={`Letters of the ${end}`}
          value={end === 'start' ? position : goalPosition}
          commit={(text) => board.setUp({ spell: [end, text] })}
        />
      </div>
      <Button icon="shuffle" label="Shuffle" available={position !== ''} onPress={shuffle} />
      <Button look="primary" label="Done" onPress={finish} />
    </div>
  )
}
