// Only a fresh page has a fresh instance of the core. The texts go along, and the game does not.
import { notice } from './notice'
import { saveDraft, setAddress } from './saving'
import { trapped } from './trap'

/** A second trap this soon after a restart would only go round in circles. */
const PROBATION_MILLISECONDS = 15_000

function restart(hasRestarted: boolean): void {
  setAddress('')
  saveDraft()
  if (!hasRestarted || performance.now() > PROBATION_MILLISECONDS) location.reload()
  else
    notice.value = {
      kind: 'error',
      text: 'The board has stopped again. Your text is intact: reload the page.',
    }
}

export function restartAfterTraps(hasRestarted: boolean): void {
  if (hasRestarted) {
    notice.value = {
      kind: 'info',
      text: 'The page had to restart. The board is reset, and your text is intact.',
    }
  }
  trapped.subscribe((hasTrapped) => hasTrapped && restart(hasRestarted))
}
