// Programs and searches run here, a slice at a time, so the page never freezes. Proofs stay here too.
import {
  type CallSpot,
  judgeList,
  outline,
  PageCalls,
  PageRun,
  PageSearch,
  type RunRequest,
  readFile,
  searchBriefly,
  startCore,
} from '../bridge'
import { reasonOf } from '../words'

const SLICE_MILLISECONDS = 60
const SEARCH_SLICE_MILLISECONDS = 200

let run: PageRun | undefined
let search: PageSearch | undefined
let calls: PageCalls | undefined

function current(): PageRun {
  if (!run) throw new Error('This run is no longer in memory.')
  return run
}

function traced(): PageCalls {
  if (!calls) throw new Error('These calls are no longer in memory.')
  return calls
}

function replace(make: () => PageRun): void {
  run?.free()
  run = undefined
  run = make()
}

const methods = {
  load: startCore,
  ping: () => true,
  judgeList,
  outline,
  readFile,
  start: (request: RunRequest) => replace(() => new PageRun(request)),
  checkSaved: (request: RunRequest, proof: string, strict: boolean) =>
    replace(() => PageRun.ofSavedProof(request, proof, strict)),
  searchOn: () => current().searchOn(),
  proveOn: () => current().proveOn(),
  advance: () => current().advance(SLICE_MILLISECONDS),
  stop: () => current().stop(),
  /** With the `path` of the step that uses them, each comes with its moves. */
  steps: (indices: number[], path: number[] | undefined) =>
    indices.map((index, place) => ({
      step: current().step(index),
      moves: path && current().stepMoves(Uint32Array.of(...path, place)),
    })),
  routeOf: (outcome: number) => current().routeOf(outcome),
  maker: (move: number) => current().maker(move),
  proofText: (most: number, compact: boolean) => current().proofText(most, compact),
  startCalls: (request: RunRequest) => {
    calls?.free()
    calls = undefined
    calls = new PageCalls(request)
  },
  advanceCalls: () => traced().advance(SLICE_MILLISECONDS),
  summariseCalls: (moves: number | undefined, isPrinted: boolean) => traced().summary(moves, isPrinted),
  lookAtCalls: (spot: CallSpot) => traced().look(spot),
  searchBriefly,
  startSearch: (puzzle: string) => {
    search?.free()
    search = new PageSearch(puzzle)
  },
  advanceSearch: () => {
    if (!search) throw new Error('This search is no longer in memory.')
    return search.advance(SEARCH_SLICE_MILLISECONDS)
  },
}

export type Methods = typeof methods

export interface Request {
  id: number
  method: keyof Methods
  values: unknown[]
}

/** `fatal` is a trap, after which this instance of the core cannot be trusted. */
export type Reply = { id: number; value: unknown } | { id: number; error: string; fatal: boolean }

async function answer({ id, method, values }: Request): Promise<void> {
  let reply: Reply
  try {
    reply = { id, value: await Reflect.apply(methods[method], undefined, values) }
  } catch (error) {
    const fatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError
    reply = { id, error: reasonOf(error), fatal: fatal || method === 'load' }
  }
  postMessage(reply)
}

// Requests wait their turn, since the first one loads the core.
let queue = Promise.resolve()
addEventListener('message', (event: MessageEvent<Request>) => {
  queue = queue.then(() => answer(event.data))
})
