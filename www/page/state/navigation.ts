// What the page opens: a link, an example, a file or a draft.
import type { Notation } from '../../bridge'
import { type Draft, readTabDraft, shelf, type TabDraft } from './drafts'
import { examples, findExample, openingProgram } from './examples'
import { board } from './game'
import { notice, tryOrTell } from './notice'
import { unpack } from './packing'
import { restartAfterTraps } from './restart'
import { runInPlace, runOpened } from './run'
import { saveDraft, saveOver, setAddress, startSaving } from './saving'
import { challenge, edited, openTexts, program } from './source'

function loadDraft(draft: Draft): void {
  openTexts(unpack(draft.saved), draft.edited)
  saveOver(draft.edited ? draft : undefined)
  runInPlace()
}

function loadProgram(text: string, notation?: Notation): void {
  openTexts({ program: text, query: undefined, notation, view: 'proof', challenge: false }, false)
  saveOver(undefined)
}

function loadFragment(fragment: string): void {
  const fields = new URLSearchParams(fragment.slice(1))
  const [name, saved] = [fields.get('example'), fields.get('state')]
  if (name === null) {
    openTexts(board.restore(saved ?? ''), false)
    saveOver(undefined)
    runInPlace()
    return
  }
  const example = findExample(name)
  if (!example) {
    const names = examples.map((known) => known.name).join(', ')
    throw new Error(`There is no example called “${name.slice(0, 40)}”. The examples are: ${names}.`)
  }
  loadProgram(example.program)
  runOpened()
}

/** Opens something else, and offers the way back to any edit that it displaces. */
function replaceTexts(fragment: string, load: () => void): void {
  const displaced = saveDraft()
  notice.value = undefined
  if (tryOrTell(load) && displaced) {
    notice.value = {
      kind: 'info',
      text: `Your ${displaced.challenge ? 'attempt' : 'edit'} is kept in the Open menu.`,
      action: { label: 'Bring it back', run: () => openDraft(displaced.id) },
    }
  }
  setAddress(fragment)
  saveDraft()
}

function openFragment(fragment: string): void {
  replaceTexts(fragment, () => loadFragment(fragment))
}

export function openExample(name: string): void {
  openFragment(`#example=${name}`)
}

export function openProgram(text: string, notation: Notation | undefined): void {
  replaceTexts('', () => {
    loadProgram(text, notation)
    runOpened()
  })
}

export function openDraft(id: string): void {
  replaceTexts('', () => {
    const draft = shelf.value.find((kept) => kept.id === id)
    if (draft) loadDraft(draft)
  })
}

export function openSaved(saved: string): void {
  openFragment(`#state=${saved}`)
}

/** Brings the hints back, and keeps the attempt on the board and on the shelf. */
export function leaveChallenge(): void {
  saveDraft()
  saveOver(undefined)
  edited.value = false
  board.steer('showHints')
  challenge.value = false
  if (program.value === '') {
    loadProgram(openingProgram)
    runInPlace()
  }
  setAddress('')
}

function openFirstTexts(own: TabDraft | undefined): void {
  const address = location.hash
  if (
    own?.address === address &&
    (own.edited || own.challenge || !address) &&
    tryOrTell(() => loadDraft(own))
  ) {
    if (address && address !== `#state=${own.saved}`) {
      const action = { label: 'Open the original', run: () => openFragment(own.address) }
      notice.value = {
        kind: 'info',
        text: own.challenge ? 'This is your attempt.' : 'This is your edit of the link.',
        action,
      }
    }
    return
  }
  if (address && tryOrTell(() => loadFragment(address))) return
  // A new visit goes on with the latest edit, but never starts with the hints hidden.
  const latest = own?.edited ? own : shelf.value.find((draft) => !draft.challenge)
  if (latest && tryOrTell(() => loadDraft(latest))) return
  loadProgram(openingProgram)
  runInPlace()
}

export function startNavigation(): void {
  const own = readTabDraft()
  openFirstTexts(own)
  startSaving()
  restartAfterTraps(own?.restarted === true)
  addEventListener('hashchange', () => {
    if (location.hash) openFragment(location.hash)
    else setAddress('')
  })
}
