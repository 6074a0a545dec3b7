// Searches for a shortest route. The brief one starts by itself, and the long one when the user asks.
// Each has its own worker, so neither waits for the other or for a program.
import { computed, effect, signal } from '@preact/signals'
import type { SearchReport } from '../../bridge'
import { CoreWorker } from '../../runners/client'
import { reasonOf } from '../../words'
import { learn, scene } from './game'

/** A worker that is silent for this long is taken for dead. */
const SILENCE_MILLISECONDS = 30_000
/** WebAssembly never gives memory back, so an idle worker is ended. */
const IDLE_MILLISECONDS = 10_000
const MOST_SECONDS = 600

export interface Settling {
  puzzle: string
  seconds: number
  lowerBound?: bigint
  /** Why it ended with the puzzle still open. Absent while it runs. */
  ending?: string
}

/** The latest long search, unless it settled its puzzle. */
export const settling = signal<Settling | undefined>(undefined)

const briefWorker = new CoreWorker()
const longWorker = new CoreWorker()
let isSearchingBriefly = false
let idleTimer: number | undefined

/** A worker that fails has found nothing. */
export async function searchBrieflyOn(worker: CoreWorker, puzzle: string): Promise<SearchReport> {
  await worker.check()
  const answer = worker.within(SILENCE_MILLISECONDS, worker.call('searchBriefly', puzzle))
  return answer.catch(() => ({ isOutOfMemory: false }))
}

async function searchBriefly(): Promise<void> {
  if (isSearchingBriefly) return
  isSearchingBriefly = true
  clearTimeout(idleTimer)
  for (let puzzle = scene.peek().unsearched; puzzle; puzzle = scene.peek().unsearched) {
    learn(puzzle, await searchBrieflyOn(briefWorker, puzzle))
  }
  isSearchingBriefly = false
  idleTimer = setTimeout(() => briefWorker.abandon(), IDLE_MILLISECONDS)
}

export async function settle(): Promise<void> {
  const puzzle = scene.value.unsettled
  if (!puzzle || (settling.value && !settling.value.ending)) return
  const began = performance.now()
  let report: SearchReport = { isOutOfMemory: false }
  let state: Settling = { puzzle, seconds: 0 }
  settling.value = state
  try {
    await longWorker.within(SILENCE_MILLISECONDS, longWorker.call('startSearch', puzzle))
    while (report.moves === undefined) {
      if (report.isOutOfMemory) throw new Error('The search ran out of memory.')
      if (state.seconds >= MOST_SECONDS) throw new Error('The search ran out of time.')
      report = await longWorker.within(SILENCE_MILLISECONDS, longWorker.call('advanceSearch'))
      state = { puzzle, seconds: (performance.now() - began) / 1000, lowerBound: report.lowerBound }
      settling.value = state
    }
    settling.value = undefined
  } catch (error) {
    settling.value = { ...state, ending: reasonOf(error) }
  }
  longWorker.abandon()
  learn(puzzle, report)
}

export function stopSettling(): void {
  longWorker.abandon('The search was stopped.')
}

export function startSearching(): void {
  const unsearched = computed(() => scene.value.unsearched)
  effect(() => {
    if (unsearched.value) void searchBriefly()
  })
  // A long search outlives a move, since its route may still serve, but not the board or the goal.
  const aim = computed(() => `${scene.value.pegs.length} ${scene.value.rule} ${scene.value.goalPosition}`)
  aim.subscribe(stopSettling)
}
