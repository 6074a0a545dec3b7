// The programs whose last run never ended. One of them may have taken the whole tab down, and would again at
// every reload. The tab's own store is read too, for when the shared one is full or off.
import type { RunRequest } from '../../bridge'
import { tryStorage } from './storage'

const KEY = 'hanoi-playground.unended.1'
const MOST_KEPT = 20
const STORES = ['localStorage', 'sessionStorage'] as const

type Store = (typeof STORES)[number]

/** FNV-1a, since a program can be too long to store twice. */
function fingerprint({ program, query }: RunRequest): string {
  const text = `${program}\0${query}`
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return `${text.length}-${hash >>> 0}`
}

function read(store: Store): string[] {
  return tryStorage(() => window[store].getItem(KEY))?.split(' ') ?? []
}

function write(store: Store, prints: string[]): void {
  tryStorage(() => {
    if (prints.length === 0) window[store].removeItem(KEY)
    else window[store].setItem(KEY, prints.slice(-MOST_KEPT).join(' '))
  })
}

export function noteStart(request: RunRequest): void {
  const print = fingerprint(request)
  for (const store of STORES) write(store, [...new Set([...read(store), print])])
}

export function noteEnd(request: RunRequest): void {
  const print = fingerprint(request)
  for (const store of STORES) {
    const others = read(store).filter((kept) => kept !== print)
    write(store, others)
  }
}

export function neverEnded(request: RunRequest): boolean {
  const print = fingerprint(request)
  return STORES.some((store) => read(store).includes(print))
}
