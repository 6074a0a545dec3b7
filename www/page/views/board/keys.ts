import { useEffect } from 'preact/hooks'
import { choosePeg, putBack, redo, scene, undo } from '../../state/game'

const TEXT_ENTRY = 'input:not([type=range], [type=radio]), textarea, .cm-editor'

function onKeyDown(event: KeyboardEvent): void {
  if (event.altKey || (event.target instanceof Element && event.target.closest(TEXT_ENTRY))) return
  const key = event.key.toLowerCase()
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) redo()
    else if (key === 'z') undo()
    else return
    event.preventDefault()
  } else if (key === 'escape') {
    putBack()
  } else if (!event.repeat) {
    // On some keyboards the digits need Shift, so the key's place counts too.
    const peg = Number(/^\d$/.test(key) ? key : event.code.replace('Digit', '')) - 1
    if (!scene.value.pegs[peg]) return
    event.preventDefault()
    choosePeg(peg)
  }
}

/** The board's keys, which work anywhere but in a text box. */
export function useGameKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])
}
