// Keeps the texts and the game in the tab's draft as they change, and the user's own work on the shelf.
import { effect } from '@preact/signals'
import { type Draft, newDraftId, shelve, writeTabDraft } from './drafts'
import { titleOf } from './examples'
import { board } from './game'
import { pack } from './packing'
import { challenge, edited, program, texts } from './source'
import { tryStorage } from './storage'
import { trapped } from './trap'

const SAVE_DELAY_MILLISECONDS = 400

/** The fragment that the texts on the page belong to. */
let address = ''
/** The shelf's copy of the texts on the page, once they have been edited. */
let shelved: Draft | undefined
let saveTimer: number | undefined

/** Saves at once, and returns the shelf's copy if there is one. */
export function saveDraft(): Draft | undefined {
  clearTimeout(saveTimer)
  saveTimer = undefined
  const draft = {
    id: shelved?.id ?? newDraftId(),
    title: challenge.value ? 'An attempt at a challenge' : titleOf(program.value),
    time: Date.now(),
    saved: pack(texts.value),
    address,
    edited: edited.value,
    challenge: challenge.value,
  }
  if (draft.edited) shelved = shelve(draft, shelved)
  writeTabDraft({ ...draft, id: shelved?.id ?? draft.id, restarted: trapped.peek() })
  return shelved
}

/** Names the draft that later edits replace. With none, they start a new one. */
export function saveOver(draft: Draft | undefined): void {
  shelved = draft
}

export function setAddress(fragment: string): void {
  // Browsers ration this call, and throw when it comes too often.
  tryStorage(() => history.replaceState(null, '', fragment || location.pathname + location.search))
  address = location.hash
}

export function startSaving(): void {
  address = location.hash
  effect(() => {
    void [texts.value, board.revision.value]
    saveTimer ??= setTimeout(saveDraft, SAVE_DELAY_MILLISECONDS)
  })
  const flush = (): void => {
    if (saveTimer !== undefined) saveDraft()
  }
  addEventListener('beforeunload', flush)
  addEventListener('pagehide', flush)
  document.addEventListener('visibilitychange', flush)
}
