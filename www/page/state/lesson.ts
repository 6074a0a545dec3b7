// What the lesson does to the board, and which of its exercises are done.
import { computed, effect, signal } from '@preact/signals'
import type { Tower } from '../../board/core'
import { board, inspect, playing, scene, seek } from './game'
import { challenge } from './source'
import { tryStorage } from './storage'

/** A key for each exercise, so that two tabs cannot undo each other's. The 1 is the format's version. */
const DONE_PREFIX = 'hanoi-playground.lesson.1.'

/** A tower's solution, paused after `at` moves or played from there until `until`. */
export interface Demonstration extends Tower {
  at?: number
  until?: number
  /** For a single move, the start and the end of the call that makes it, whose roles it keeps. */
  call?: number[]
}

/** The moves of the call that was last played. */
const shown = signal<{ at: bigint; until: bigint } | undefined>(undefined)

/** The tower that those moves carry while the board is among them, and else the one that all the moves carry. */
export const carriedTower = computed(() => {
  const { cursor, length } = scene.value
  const isAmong =
    shown.value && shown.value.at <= cursor && cursor <= shown.value.until && shown.value.until <= length
  const { at, until } = (isAmong && shown.value) || { at: 0n, until: length }
  return inspect((game) => game.carried(at, until))
})

let stopWatching: (() => void) | undefined

export function demonstrate({ at = 0, until, call = [], ...tower }: Demonstration): void {
  stopWatching?.()
  board.steer({ pose: { tower, isBlank: false } })
  if (at > 0) seek(BigInt(at))
  shown.value =
    until === undefined ? undefined : { at: BigInt(call[0] ?? at), until: BigInt(call[1] ?? until) }
  if (until === undefined) return
  board.togglePlay()
  stopWatching = effect(function (this: { dispose(): void }) {
    if (playing.value && scene.value.cursor < until) return
    playing.value = false
    this.dispose()
  })
}

/** The other views need the solver's route, which an exercise hides. */
export function endExercise(): void {
  if (scene.peek().review && !challenge.peek()) board.steer('showHints')
}

const storedKeys = tryStorage(() => Object.keys(localStorage)) ?? []

export const done = signal(
  new Set(
    storedKeys.filter((key) => key.startsWith(DONE_PREFIX)).map((key) => key.slice(DONE_PREFIX.length)),
  ),
)

export function noteDone(exercise: string): void {
  done.value = new Set(done.peek()).add(exercise)
  tryStorage(() => localStorage.setItem(DONE_PREFIX + exercise, 'done'))
}
