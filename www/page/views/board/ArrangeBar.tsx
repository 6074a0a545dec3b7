import type { JSX } from 'preact'
import type { End } from '../../../bridge'
import { arrange, scene, shuffle, spell } from '../../state/game'
import { Button } from '../Button'
import { Field } from './Field'

const ENDS: [End, string][] = [
  ['start', 'Start'],
  ['goal', 'Goal'],
]

function finish(): void {
  arrange(undefined)
  // The pressed button goes away with this bar.
  document.getElementById('arrange')?.focus()
}

/** Takes the place of the game's controls while an end of the puzzle is being set. */
export function ArrangeBar({ end }: { end: End }): JSX.Element {
  const { position, goalPosition } = scene.value
  return (
    <div class="controls arrange-bar">
      <div class="well">
        {ENDS.map(([each, label]) => (
          <button
            key={each}
            type="button"
            class="choice"
            aria-pressed={each === end}
            onClick={() => arrange(each)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="well spelling">
        <Field
          id="spelling"
          label={`Letters of the ${end}`}
          value={end === 'start' ? position : goalPosition}
          commit={(text) => spell(end, text)}
        />
      </div>
      <Button icon="shuffle" label="Shuffle" available={position !== ''} onPress={() => shuffle(end)} />
      <Button look="primary" label="Done" onPress={finish} />
    </div>
  )
}
