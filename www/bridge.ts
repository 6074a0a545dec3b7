// The only importer of the engine's WebAssembly module. Workers call it, and the page takes only its types.
import init from '../pkg/hanoi_playground.js'

export type {
  CallRow,
  CallSpot,
  CallSummary,
  Check,
  Entry,
  Judgement,
  ListReport,
  Maker,
  Outcome,
  Outline,
  PageNotation as Notation,
  Place,
  Problem,
  Progress,
  ProofStep,
  RunRequest,
  Snapshot,
  VerifyOptions,
} from '../pkg/hanoi_playground.js'
export {
  judgeList,
  outline,
  PageCalls,
  PageRun,
  PageSearch,
  readFile,
  searchBriefly,
} from '../pkg/hanoi_playground.js'

export async function startCore(core: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: core })
}
