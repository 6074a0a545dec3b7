import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../../../widgets/Button'
import { numeral } from '../../../words'
import { view } from '../../state/source'
import { STEPS_A_PAGE, StepList } from './StepList'

/** The step that the user has asked to see. It is a new object each time, so that the page scrolls again. */
export const sought = signal<{ index: number } | undefined>(undefined)

export function revealStep(index: number): void {
  view.value = 'proof'
  sought.value = { index }
}

/** Every step in order, a page at a time. A faulty step may be one that no claim leads to. */
export function Listing({ steps }: { steps: number }): JSX.Element {
  const target = sought.value
  const [turned, setTurned] = useState<{ from: typeof target; page: number }>()
  const isTurned = turned !== undefined && turned.from === target
  const page = isTurned ? turned.page : Math.floor((target?.index ?? 0) / STEPS_A_PAGE)
  const first = page * STEPS_A_PAGE
  const end = Math.min(first + STEPS_A_PAGE, steps)
  const turn = (by: number) => () => setTurned({ from: target, page: page + by })
  return (
    <>
      {steps > STEPS_A_PAGE && (
        <p class="pager aside">
          Steps {numeral(first + 1)} to {numeral(end)}
          <Button look="link" label="Earlier steps" available={first > 0} onPress={turn(-1)} />
          <Button look="link" label="Later steps" available={end < steps} onPress={turn(1)} />
        </p>
      )}
      <StepList
        key={page}
        indices={Array.from({ length: end - first }, (_, offset) => first + offset)}
        depth={0}
        listing={{ target: isTurned ? undefined : target }}
      />
    </>
  )
}
