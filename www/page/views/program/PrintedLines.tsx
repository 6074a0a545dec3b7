import type { JSX } from 'preact'
import { showOutput } from '../../state/calls'

/** Later lines are plain text, since thousands of links would slow a run that prints fast. */
const MOST_LINKED_LINES = 1100

const bytesIn = (text: string): number => new TextEncoder().encode(text).length

/** The arrow keys go from line to line, so that Tab need not. */
function rove(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { nextElementSibling, previousElementSibling } = event.currentTarget
  const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key]
  if (!(next instanceof HTMLElement)) return
  event.preventDefault()
  next.focus()
}

/** Output in which each line leads to the call that printed it. `before` gives the output that came earlier. */
export function PrintedLines({ text, before }: { text: string; before(): string }): JSX.Element {
  const parts: (JSX.Element | string)[] = []
  let end = 0
  for (const { 0: line, index } of text.matchAll(/\S[^\n]*/g)) {
    if (parts.length >= 2 * MOST_LINKED_LINES) break
    const link = (
      // biome-ignore lint/a11y/useValidAnchor: it opens a view, and a button's text could not be selected
      <a
        key={index}
        href="#view=calls"
        title="Show the call that printed this"
        draggable={false}
        tabIndex={parts.length === 0 ? undefined : -1}
        onKeyDown={rove}
        onClick={(event) => {
          event.preventDefault()
          if (event.detail === 0 || getSelection()?.isCollapsed !== false)
            showOutput(bytesIn(before() + text.slice(0, index)))
        }}
      >
        {line}
      </a>
    )
    parts.push(text.slice(end, index), link)
    end = index + line.length
  }
  return <pre class="printed">{[...parts, text.slice(end)]}</pre>
}
