import { render } from 'preact'
import { startCore } from './bridge'
import { compileCore } from './compile'
import { keepOffline } from './offline/register'
import { adoptEditorStyles } from './page/editor/styles'
import { startGame } from './page/state/game'
import { startNavigation } from './page/state/navigation'
import { startSearching } from './page/state/search'
import { App } from './page/views/App'
import { withViewLinks } from './page/views/deck/address'
import { keepFocus } from './page/views/focus'
import { provideCore } from './runners/client'
import { trustOwnScripts } from './trust'
import { reasonOf } from './words'

async function start(root: HTMLElement): Promise<void> {
  try {
    const core = await compileCore()
    await startCore(core)
    provideCore(core)
  } catch (error) {
    const loading = root.firstElementChild ?? root
    loading.textContent = `The playground could not be loaded (${reasonOf(error)}). Reload the page to try again.`
    return
  }
  trustOwnScripts()
  adoptEditorStyles()
  startGame()
  withViewLinks(startNavigation)
  startSearching()
  root.replaceChildren()
  render(<App />, root)
  keepFocus(root)
  await keepOffline()
}

const root = document.getElementById('app')
if (root) void start(root)
