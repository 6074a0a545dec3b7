// The fixed amount of search that every puzzle gets. It has its own worker, so it waits for no program.
import type { SearchFinding } from '../../board/core'
import { NOTHING_FOUND } from '../../board/store'
import { CoreWorker } from '../../runners/client'

/** A worker that is silent for this long is taken for dead. */
export const SILENCE_MILLISECONDS = 30_000
/** WebAssembly never gives memory back, so an idle worker is ended. */
const IDLE_MILLISECONDS = 10_000

const boardsWorker = new CoreWorker()
let idleTimer: number | undefined

/** A worker that fails has found nothing. */
export async function searchBrieflyOn(worker: CoreWorker, puzzle: string): Promise<SearchFinding> {
  await worker.check()
  return worker.within(SILENCE_MILLISECONDS, worker.call('searchBriefly', puzzle)).catch(() => NOTHING_FOUND)
}

export async function searchBriefly(puzzle: string): Promise<SearchFinding> {
  clearTimeout(idleTimer)
  const finding = await searchBrieflyOn(boardsWorker, puzzle)
  idleTimer = setTimeout(() => boardsWorker.abandon(), IDLE_MILLISECONDS)
  return finding
}
