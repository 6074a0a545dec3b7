// A page that is not the playground, with two boards in it. Each has its own root, as an element would.
import { signal } from '@preact/signals'
import { render } from 'preact'
import { BoardContext } from '../../../www/board/context'
import { loadBoardCore } from '../../../www/board/core'
import { pressKey } from '../../../www/board/keys'
import { BoardStore } from '../../../www/board/store'
import { Board } from '../../../www/board/views/Board'
import { Commentary } from '../../../www/board/views/Commentary'
import { Controls } from '../../../www/board/views/Controls'
import { CounterPanel } from '../../../www/board/views/CounterPanel'
import { Setup } from '../../../www/board/views/Setup'
import { Standing } from '../../../www/board/views/Standing'
import '../../../www/widgets/theme.css'
import '../../../www/widgets/base.css'
import '../../../www/widgets/widgets.css'
import '../../../www/board/styles/index.css'

function addBoard(name: string): void {
  const heard = signal('')
  const board = new BoardStore({
    onMove({ disk, from, to }) {
      heard.value += `${disk}${from}${to} `
    },
  })
  board.connect()
  const root = document.body.appendChild(document.createElement('section'))
  root.ariaLabel = name
  root.addEventListener('keydown', (event) => pressKey(board, event))
  render(
    <BoardContext.Provider value={board}>
      <Standing />
      <Setup />
      <Commentary />
      <Board />
      <Controls />
      <CounterPanel />
      <output aria-label="Heard">{heard}</output>
    </BoardContext.Provider>,
    root,
  )
}

void loadBoardCore().then(() => {
  addBoard('First')
  addBoard('Second')
})
