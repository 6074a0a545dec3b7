// A second, short run of the program, which keeps its calls. It has a worker of its own, so that the calls of
// a runaway can be read while the real run is still going.
import { batch, computed, signal } from '@preact/signals'
import type { CallSpot, CallSummary, RunRequest, Snapshot } from '../../bridge'
import { CoreWorker } from '../../runners/client'
import { reasonOf, sentence } from '../../words'
import { board, scene } from './game'
import { lastRun, progress } from './run'
import { view } from './source'

const LONGEST_SLICE_MILLISECONDS = 10_000

const worker = new CoreWorker()
/** The request whose calls the worker holds, or is working on. */
let traced: { request: RunRequest; isReady: Promise<void> } | undefined
/** Counts the questions to the worker. Only the latest one's answer is shown. */
let asked = 0
/** The board's place when the snapshot was last brought into step with it. */
let settledAt: bigint | undefined
/** A byte of the output whose call is to be shown, once the calls are ready. */
let soughtOutput: number | undefined

export const summary = signal<CallSummary | undefined>(undefined)
export const snapshot = signal<Snapshot | undefined>(undefined)
export const trouble = signal<string | undefined>(undefined)
/** Set when the move or the output that was sought comes after the last call that is kept. */
export const isBeyond = signal(false)
/** The move, counted from 1, that the snapshot's call is shown making. */
export const making = signal<number | undefined>(undefined)
export const followsBoard = computed(
  () => summary.value?.isLinked === true && scene.value.source === 'program',
)

async function trace(request: RunRequest): Promise<void> {
  await worker.check()
  await worker.call('startCalls', request)
  while (
    traced?.request === request &&
    (await worker.within(LONGEST_SLICE_MILLISECONDS, worker.call('advanceCalls')))
  );
}

async function look(spot: CallSpot, movesBoard: boolean): Promise<void> {
  const ticket = ++asked
  const ask = (at: CallSpot): Promise<Snapshot | undefined> =>
    worker.call('lookAtCalls', at).catch((error) => {
      if (ticket === asked) trouble.value = sentence(reasonOf(error))
      return undefined
    })
  const found = await ask(spot)
  const shown = found ?? (await ask({ moment: Math.max(0, (summary.value?.moments ?? 0) - 1) }))
  if (ticket !== asked) return
  batch(() => {
    isBeyond.value = !found
    snapshot.value = shown
    making.value = 'move' in spot ? found?.made : undefined
    const made = found?.made
    if (!movesBoard || made === undefined) return
    board.steer({ seekInAnswer: BigInt(made) })
    settledAt = scene.value.cursor
  })
}

export const goToMoment = (moment: number): void => void look({ moment }, true)

/** Shows the call that made the board's latest move, unless the board is where a chosen call has put it. */
export function followBoard(): void {
  const { cursor } = scene.value
  if (!followsBoard.value || cursor === settledAt) return
  settledAt = cursor
  void look(cursor === 0n ? { moment: 0 } : { move: Number(cursor) - 1 }, false)
}

function showFirstMoment({ tellingMoment }: CallSummary): void {
  settledAt = undefined
  if (soughtOutput !== undefined) {
    showOutput(soughtOutput)
    return
  }
  if (followsBoard.value) followBoard()
  else void look({ moment: tellingMoment }, false)
}

/** Traces the latest run, unless that has been done, and ties its calls to the moves that it has given. */
export async function refreshCalls(): Promise<void> {
  const request = lastRun.value?.request
  if (!request) return
  if (traced?.request !== request) {
    asked++
    batch(() => {
      summary.value = snapshot.value = trouble.value = undefined
    })
    traced = { request, isReady: trace(request) }
  }
  try {
    await traced.isReady
    if (traced.request !== request) return
    const { moves, isPrinted = false } = progress.value ?? {}
    const latest = await worker.call('summariseCalls', moves, isPrinted)
    if (traced.request !== request) return
    const isNew = latest.isLinked !== summary.value?.isLinked
    summary.value = latest
    if (isNew) showFirstMoment(latest)
  } catch (error) {
    if (traced.request === request) trouble.value = sentence(reasonOf(error))
  }
}

/** Opens the calls at the one that printed a byte of the output. */
export function showOutput(byte: number): void {
  view.value = 'calls'
  const isReady = summary.value !== undefined && traced?.request === lastRun.value?.request
  soughtOutput = isReady ? undefined : byte
  if (!isReady) return
  settledAt = scene.value.cursor
  void look({ output: byte }, true)
}
