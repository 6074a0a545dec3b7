import type { BoardStore } from './store'

const TEXT_ENTRY = 'input:not([type=range], [type=radio]), textarea, [contenteditable]'

/** The board's keys, which work anywhere but in a text box. The host decides where to listen for them. */
export function pressKey(board: BoardStore, event: KeyboardEvent): void {
  if (event.altKey || (event.target instanceof Element && event.target.closest(TEXT_ENTRY))) return
  const key = event.key.toLowerCase()
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) board.act('redo')
    else if (key === 'z') board.act('undo')
    else return
    event.preventDefault()
  } else if (key === 'escape') {
    board.putBack()
  } else if (!event.repeat) {
    // On some keyboards the digits need Shift, so the key's place counts too.
    const peg = Number(/^\d$/.test(key) ? key : event.code.replace('Digit', '')) - 1
    if (!board.scene.value.pegs[peg]) return
    event.preventDefault()
    board.choosePeg(peg)
  }
}
