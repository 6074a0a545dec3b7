// One run of the program: answers first, then the proof and its check.
import { batch, computed, signal } from '@preact/signals'
import type { Problem, Progress, RunRequest } from '../../bridge'
import { abandonWorker, callWorker, checkWorker, withinTime } from '../../runners/client'
import { reasonOf } from '../../words'
import { awaitAnswer, offerAnswer } from './game'
import { editQuery, notation, override, program } from './source'

/** How long a slice of work may ignore Stop before its worker is ended. */
const PATIENCE_MILLISECONDS = 700
/** A browser can end a worker without a word. No slice of work takes this long. */
const SILENCE_MILLISECONDS = 120_000

interface SavedProof {
  name: string
  text: string
}

interface Run {
  request: RunRequest
  /** Set when this proof is checked and nothing is run. */
  proof?: SavedProof
  deliver(route: Uint8Array): void
}

/** Whether a step on trust fails the check of a saved proof. */
export const strict = signal(false)
/** Counts the times that work has begun or gone on. Each leads to a new proof. */
export const round = signal(0)
export const lastRun = signal<Run | undefined>(undefined)
export const progress = signal<Progress | undefined>(undefined)
export const running = signal(false)
/** Set when the run ended because its worker did. */
export const interruption = signal<string | undefined>(undefined)

/** Whether the text has changed since the answers were found. */
export const stale = computed(() => hasChanged('program') || hasChanged('query'))

function hasChanged(box: 'program' | 'query'): boolean {
  const ran = lastRun.value?.request
  const isSame = box === 'program' ? ran?.program === program.value : ran?.query === override.value
  return !isSame || ran?.notation !== notation.value
}

export const problems = computed<Problem[]>(() => progress.value?.problems ?? [])

/** The problems to mark in one box. An edit there moves the text, so it clears them. */
export function marksIn(box: 'program' | 'query'): Problem[] {
  const all = problems.value.concat(progress.value?.noProof ?? [])
  return hasChanged(box) ? [] : all.filter(({ place }) => place?.box === box)
}

let stopping = false
let underWay = Promise.resolve()

async function drive(run: Run, start: () => Promise<void>): Promise<void> {
  if (lastRun.value !== run) return
  stopping = false
  try {
    await checkWorker()
    await start()
    for (let done = false; !done; ) {
      const latest = await withinTime(SILENCE_MILLISECONDS, callWorker(stopping ? 'stop' : 'advance'))
      if (lastRun.value !== run) return
      progress.value = latest
      if (latest.route) run.deliver(latest.route)
      done = latest.phase === 'done'
      const hasMoves = latest.outcomes.some(({ canPlay }) => canPlay)
      if (done && !hasMoves && !run.proof) offerAnswer(undefined)
    }
  } catch (error) {
    if (lastRun.value === run) interruption.value = reasonOf(error)
  }
  if (lastRun.value === run) running.value = false
}

export function stop(): void {
  stopping = true
  const timer = setTimeout(abandonWorker, PATIENCE_MILLISECONDS, 'Stopped.')
  void underWay.then(() => clearTimeout(timer))
}

function work(run: Run, shown: Progress | undefined, start: () => Promise<void>): void {
  if (running.value) stop()
  batch(() => {
    lastRun.value = run
    round.value++
    progress.value = shown
    interruption.value = undefined
    running.value = true
  })
  underWay = underWay.then(() => drive(run, start))
}

function currentRequest(): RunRequest {
  return { program: program.value, query: override.value, notation: notation.value }
}

function begin(deliver: Run['deliver']): void {
  const request = currentRequest()
  work({ request, deliver }, undefined, () => callWorker('start', request))
}

function goOn(method: 'searchOn' | 'proveOn', phase: Progress['phase']): void {
  const [run, shown] = [lastRun.value, progress.value]
  if (!run || !shown || running.value) return
  work(run, { ...shown, phase, check: undefined, noProof: undefined }, () => callWorker(method))
}

export const searchOn = (): void => goOn('searchOn', 'answering')
export const proveOn = (): void => goOn('proveOn', 'proving')

export function checkSavedProof(proof: SavedProof): void {
  const [request, isStrict] = [currentRequest(), strict.value]
  const start = (): Promise<void> => callWorker('checkSaved', request, proof.text, isStrict)
  work({ request, proof, deliver: offerAnswer }, undefined, start)
}

/** Runs the program, and plays its moves. */
export function runAndPlay(): void {
  if (override.value?.trim() === '') editQuery(undefined)
  begin(awaitAnswer())
}

/** Runs the program of a game that is already on the board. */
export function runInPlace(): void {
  begin(offerAnswer)
}
