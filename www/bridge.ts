// The only importer of the WebAssembly core, for the page and for its worker.
import init from '../pkg/hanoi_playground.js'

export type {
  CallRow,
  CallSpot,
  CallSummary,
  Card,
  Carry,
  Check,
  Counters,
  Distance,
  Drawing,
  Entry,
  Exercise,
  Journey,
  Judgement,
  LabReport,
  ListReport,
  Maker,
  Mark,
  MoveRow,
  Outcome,
  Outline,
  PageEnd as End,
  PageNotation as Notation,
  PegScene,
  Place,
  Problem,
  Progress,
  ProofStep,
  Reason,
  Review,
  Rule,
  RulerMark,
  RunRequest,
  Scene,
  SearchReport,
  Snapshot,
  Stop,
  Texts,
  Tower,
  TowerCount,
  VerifyOptions,
} from '../pkg/hanoi_playground.js'
export {
  judgeList,
  markExercise,
  outline,
  PageCalls,
  PageGame,
  PageRun,
  PageSearch,
  readFile,
  runLab,
  searchBriefly,
} from '../pkg/hanoi_playground.js'

export { default as coreAddress } from '../pkg/hanoi_playground_bg.wasm.xz?url'

export async function startCore(core: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: core })
}
