// Two stores keep the user's work. The tab's own state survives a reload; the shelf holds every
// edited text, is shared by all tabs, and outlives them. Either may be switched off or full.
import { signal } from '@preact/signals'
import { notice } from './notice'
import { tryStorage } from './storage'

const TAB_KEY = 'hanoi-playground.tab'
const SHELF_PREFIX = 'hanoi-playground.draft.'
const SHELF_SIZE = 200
const VERSION = 1
const NO_ROOM =
  'The browser’s storage is full or off, so your edits last only while this tab is open. Share makes a link that keeps them.'

export interface Draft {
  version: typeof VERSION
  id: string
  title: string
  /** In milliseconds since 1970. */
  time: number
  /** The texts and the game, as `packing.ts` packs them. */
  saved: string
  /** The fragment that was in the address bar. */
  address: string
  edited: boolean
  /** A challenge outlasts a reload, as an edit does. */
  challenge: boolean
}

export interface TabDraft extends Draft {
  /** Set when the page reloaded itself after a trap. */
  restarted?: boolean
  /** The drafts that the shelf had no room for, each as it would have been stored. */
  unstored?: string[]
}

function parse(text: unknown): TabDraft | undefined {
  try {
    const draft = JSON.parse(String(text))
    const fields = [draft.id, draft.title, draft.saved, draft.address]
    const whole =
      fields.every((field) => typeof field === 'string') && new Date(draft.time).getTime() === draft.time
    return draft.version === VERSION && whole ? draft : undefined
  } catch {
    return undefined
  }
}

/** Drafts that storage refused. They last as long as the tab. */
const unstored = new Map<string, Draft>()
for (const draft of [readTabDraft()?.unstored ?? []].flat().map(parse)) {
  if (draft) unstored.set(draft.id, draft)
}

function readShelf(): Draft[] {
  const stored = Object.entries(tryStorage(() => ({ ...localStorage })) ?? {})
    .flatMap(([key, text]) => (key.startsWith(SHELF_PREFIX) && parse(text)) || [])
    .filter(({ id }) => !unstored.has(id))
  return [...stored, ...unstored.values()].sort((one, other) => other.time - one.time)
}

/** Edited texts, newest first. */
export const shelf = signal(readShelf())
addEventListener('storage', () => {
  shelf.value = readShelf()
})

export function newDraftId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-')
}

/** Shelves a draft in place of `previous`. If another tab has changed that one, both are kept. */
export function shelve(fields: Omit<Draft, 'version'>, previous: Draft | undefined): Draft {
  const present = readShelf().find(({ id }) => id === fields.id)
  if (present?.saved === fields.saved) return present
  const taken = present !== undefined && present.saved !== previous?.saved
  const draft: Draft = { ...fields, version: VERSION, id: taken ? newDraftId() : fields.id }
  const hasWarned = unstored.size > 0
  unstored.set(draft.id, draft)
  tryStorage(() => {
    for (const { id } of readShelf().slice(SHELF_SIZE)) localStorage.removeItem(SHELF_PREFIX + id)
    localStorage.setItem(SHELF_PREFIX + draft.id, JSON.stringify(draft))
    unstored.delete(draft.id)
  })
  if (unstored.size > 0 && !hasWarned) notice.value = { kind: 'info', text: NO_ROOM }
  shelf.value = readShelf()
  return draft
}

function keepInTab(draft: TabDraft): void {
  const text = JSON.stringify(draft)
  try {
    sessionStorage.setItem(TAB_KEY, text)
  } catch {
    // The history entry also survives a reload, though browsers limit its size and ration writes to it.
    tryStorage(() => sessionStorage.removeItem(TAB_KEY))
    history.replaceState(text, '')
  }
}

export function writeTabDraft(fields: Omit<TabDraft, 'version'>): void {
  const draft: TabDraft = { ...fields, version: VERSION }
  try {
    keepInTab({ ...draft, unstored: [...unstored.values()].map((other) => JSON.stringify(other)) })
  } catch {
    tryStorage(() => keepInTab(draft))
  }
}

export function readTabDraft(): TabDraft | undefined {
  return parse(tryStorage(() => sessionStorage.getItem(TAB_KEY))) ?? parse(history.state)
}
