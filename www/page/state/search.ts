// The long search for a shortest route, which the user asks for. It has a worker of its own.
import { computed, signal } from '@preact/signals'
import type { SearchReport } from '../../board/core'
import { NOTHING_FOUND } from '../../board/store'
import { CoreWorker } from '../../runners/client'
import { reasonOf } from '../../words'
import { SILENCE_MILLISECONDS } from './briefSearch'
import { board, scene } from './game'

const MOST_SECONDS = 600

export interface Settling {
  puzzle: string
  seconds: number
  lowerBound?: bigint
  /** Why it ended with the puzzle still open. Absent while it runs. */
  ending?: string
  /** It filled its first budget, so the next search of this puzzle gets a larger one. */
  wantsMemory?: boolean
}

/** The latest long search, unless it settled its puzzle. */
export const settling = signal<Settling | undefined>(undefined)

const longWorker = new CoreWorker()

export async function settle(): Promise<void> {
  const puzzle = scene.value.unsettled
  if (!puzzle || (settling.value && !settling.value.ending)) return
  const hasMoreMemory = settling.value?.puzzle === puzzle && settling.value.wantsMemory === true
  const began = performance.now()
  let report: SearchReport = { finding: NOTHING_FOUND, isOutOfMemory: false }
  let state: Settling = { puzzle, seconds: 0 }
  settling.value = state
  try {
    await longWorker.within(SILENCE_MILLISECONDS, longWorker.call('startSearch', puzzle, hasMoreMemory))
    while ('unsettled' in report.finding) {
      if (report.isOutOfMemory) throw new Error('The search ran out of memory.')
      if (state.seconds >= MOST_SECONDS) throw new Error('The search ran out of time.')
      report = await longWorker.within(SILENCE_MILLISECONDS, longWorker.call('advanceSearch'))
      const lowerBound = 'unsettled' in report.finding ? report.finding.unsettled.lowerBound : undefined
      state = { puzzle, seconds: (performance.now() - began) / 1000, lowerBound }
      settling.value = state
    }
    settling.value = undefined
  } catch (error) {
    settling.value = {
      ...state,
      ending: reasonOf(error),
      wantsMemory: report.isOutOfMemory && !hasMoreMemory,
    }
  }
  longWorker.abandon()
  board.tell({ learn: { puzzle, finding: report.finding } })
}

export function stopSettling(): void {
  longWorker.abandon('The search was stopped.')
}

/** A long search outlives a move, since its route may still serve, but not the board or the goal. */
export function stopSettlingOnNewGoals(): void {
  const aim = computed(() => `${scene.value.pegs.length} ${scene.value.rule} ${scene.value.goalPosition}`)
  aim.subscribe(stopSettling)
}
