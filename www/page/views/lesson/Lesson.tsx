import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from '../../../widgets/Button'
import { Icon } from '../../../widgets/Icon'
import { done, endExercise } from '../../state/lesson'
import { openedView, view } from '../../state/source'
import type { Part } from './part'
import { rules, twoDisks } from './parts/byHand'
import { count, counter, shortest } from './parts/counting'
import { fourthPeg, legend, onward } from './parts/further'
import { roles, smaller } from './parts/recursion'
import './lesson.css'

const PARTS = [rules, twoDisks, smaller, roles, count, shortest, counter, legend, fourthPeg, onward]

/** The part that was last open. Coming back to it from another view leaves the board alone. */
let latest: Part | undefined

function open(part: Part): void {
  view.value = `lesson-${part.name}`
}

function Contents({ current }: { current: Part }): JSX.Element {
  return (
    <nav class="contents" aria-label="Parts">
      {PARTS.map((part, index) => {
        const isDone = part.exercises.length > 0 && part.exercises.every((name) => done.value.has(name))
        return (
          <button
            type="button"
            key={part.name}
            title={part.title}
            aria-label={`${index + 1}. ${part.title}${isDone ? ' (done)' : ''}`}
            aria-current={part === current ? 'step' : undefined}
            onClick={() => open(part)}
          >
            {index + 1}
            {isDone && <Icon name="tick" />}
          </button>
        )
      })}
    </nav>
  )
}

export function Lesson(): JSX.Element {
  const part = PARTS.find(({ name }) => view.value === `lesson-${name}`) ?? latest ?? rules
  const index = PARTS.indexOf(part)
  const [previous, next] = [PARTS[index - 1], PARTS[index + 1]]
  const title = useRef<HTMLHeadingElement>(null)
  const shown = useRef(part)
  useLayoutEffect(() => {
    // A link or a draft brings its own game.
    if (part !== latest && openedView.peek() !== view.peek()) part.stage()
    if (part !== latest && latest) openedView.value = undefined
    latest = part
    open(part)
    if (shown.current === part) return
    shown.current = part
    title.current?.focus({ preventScroll: true })
    title.current?.closest('.lesson')?.querySelector('.contents')?.scrollIntoView({ block: 'nearest' })
  }, [part, view.value])
  useLayoutEffect(() => endExercise, [])
  return (
    <section class="lesson prose" aria-label="Lesson">
      <Contents current={part} />
      <h2 tabIndex={-1} ref={title}>
        {part.title}
      </h2>
      <part.Text />
      <div class="turning">
        {previous && <Button label="Back" onPress={() => open(previous)} />}
        {next && <Button look="primary" label={`Next: ${next.title}`} onPress={() => open(next)} />}
      </div>
    </section>
  )
}
