// Makes pkg/: the engine's WebAssembly module with its bindings and the package's entry, and in pkg/board/ the
// board's module.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { needPackages, needWasmTarget, wasmTarget } from './setup.js'
import { output, root, run, say, TaskError, tool } from './shell.js'

const pkg = join(root, 'pkg')
const stampFile = join(pkg, '.stamp')
const products = [
  'hanoi_playground_bg.wasm',
  'hanoi_playground.js',
  'index.js',
  'index.d.ts',
  'board/board_bg.wasm',
  'board/board.js',
]
const recipe = ['js/index.ts', 'js/tsconfig.json', 'Cargo.lock', 'xtask/src/main.rs']

/** @param {'release' | 'quick'} build */
export function buildPackage(build) {
  needPackages()
  needWasmTarget()
  // Each has a profile of its own, so that neither overwrites the other.
  const engine = compile(build === 'release' ? 'engine' : build)
  const board = compile('small', '--no-default-features')

  const stamp = digest([engine, board, ...recipe.map((file) => join(root, file))])
  const isWhole = [stampFile, ...products.map((file) => join(pkg, file))].every((file) => existsSync(file))
  if (isWhole && readFileSync(stampFile, 'utf8') === stamp) return

  say('Writing the bindings…')
  rmSync(stampFile, { force: true })
  const xtask = ['cargo', 'run', '--package', 'xtask', '--example', 'xtask', '--profile', 'xtask', '--']
  run([...xtask, engine, pkg, 'hanoi_playground', ...(build === 'release' ? ['--strip'] : [])])
  run([...xtask, board, join(pkg, 'board'), 'board', '--strip'])
  run([...tool('typescript', 'tsc'), '--project', 'js'])
  writeFileSync(stampFile, stamp)
}

/**
 * @param {string} profile
 * @param {string[]} features
 * @returns {string} The module's file.
 */
function compile(profile, ...features) {
  // A cdylib that is built alone gets link-time optimisation, which one built beside an rlib does not.
  const library = ['--lib', '--crate-type', 'cdylib', '--target', wasmTarget]
  run(['cargo', 'rustc', ...library, '--profile', profile, ...features])
  return join(targetFolder(), wasmTarget, profile, 'hanoi_playground.wasm')
}

/** @returns {string} */
export function targetFolder() {
  const metadata = output(['cargo', 'metadata', '--no-deps', '--format-version', '1'])
  if (metadata === undefined) throw new TaskError('`cargo metadata` failed.')
  return JSON.parse(metadata).target_directory
}

/** @param {string[]} files */
function digest(files) {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex')
}
