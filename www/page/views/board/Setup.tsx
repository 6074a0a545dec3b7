import type { ComponentChildren, JSX } from 'preact'
import { RULES } from '../../../words'
import { arrange, arranging, scene, setDisks, setPegs, setRule, spell } from '../../state/game'
import { Button } from '../Button'
import { Field } from './Field'

interface StepperProps {
  noun: string
  count: number
  least: number
  most: number
  set(count: number): void
  children: ComponentChildren
}

function Stepper({ noun, count, least, most, set, children }: StepperProps): JSX.Element {
  return (
    <div class="well">
      <Button
        look="glyph"
        icon="minus"
        label={`One ${noun} fewer`}
        available={count > least}
        onPress={() => set(count - 1)}
      />
      {children}
      <Button
        look="glyph"
        icon="plus"
        label={`One ${noun} more`}
        available={count < most}
        onPress={() => set(count + 1)}
      />
    </div>
  )
}

export function Setup(): JSX.Element {
  const { position, pegs, rule, goal, maxDisks, minPegs, maxPegs } = scene.value
  const disks = position.length
  return (
    <div class="setup">
      <div class="setting">
        <label for="disks">Disks</label>
        <Stepper noun="disk" count={disks} least={0} most={maxDisks} set={(count) => setDisks(String(count))}>
          <Field id="disks" inputMode="numeric" value={String(disks)} commit={setDisks} />
        </Stepper>
      </div>
      <div class="setting">
        <label for="pegs">Pegs</label>
        <Stepper
          noun="peg"
          count={pegs.length}
          least={minPegs}
          most={maxPegs}
          set={(count) => setPegs(String(count))}
        >
          <Field id="pegs" inputMode="numeric" value={String(pegs.length)} commit={setPegs} />
        </Stepper>
      </div>
      <div class="setting setting-rule">
        <label for="rule">Rule</label>
        <select
          id="rule"
          class="menu"
          title={RULES[rule]}
          value={rule}
          onChange={(event) => setRule(event.currentTarget.value)}
        >
          {Object.keys(RULES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <div class="setting setting-position">
        <label for="position" title="The peg of each disk, from the smallest to the largest">
          Position
        </label>
        <div class="well">
          <Field id="position" value={position} commit={(text) => spell('start', text)} />
        </div>
      </div>
      <fieldset class="setting setting-goal">
        <legend>Goal</legend>
        <div class="well">
          {pegs.map(({ letter }, peg) => (
            <label key={letter} class="choice">
              <input type="radio" name="goal" checked={peg === goal} onChange={() => spell('goal', letter)} />
              {letter}
            </label>
          ))}
        </div>
      </fieldset>
      <button
        type="button"
        id="arrange"
        class="button button-plain"
        aria-pressed={arranging.value !== undefined}
        title="Set the start and the goal by hand, or shuffle them"
        onClick={() => arrange(arranging.value ? undefined : 'start')}
      >
        Arrange
      </button>
    </div>
  )
}
