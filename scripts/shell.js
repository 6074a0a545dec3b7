// Running other programs from the project's root.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** A failure whose message is all that the user needs, with no stack trace. */
export class TaskError extends Error {}

/** @param {string} message */
export function say(message) {
  console.error(message)
}

/**
 * Runs a program in view of the user, and says whether it succeeded.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt([program = '', ...args], env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm'
  const done = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    shell,
    env: { ...process.env, ...env },
  })
  if (done.signal === 'SIGINT') process.exit(130)
  return done.status === 0
}

/**
 * Runs a program that has to succeed.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, env) {
  if (!attempt(command, env)) throw new TaskError(`\`${command.join(' ')}\` failed.`)
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string[]} command
 */
export function output([program = '', ...args]) {
  const done = spawnSync(program, args, { cwd: root, encoding: 'utf8', timeout: 60_000, maxBuffer: 1 << 26 })
  return done.status === 0 ? done.stdout.trim() : undefined
}

/**
 * The command that starts the program of an installed npm package.
 * @param {string} name
 * @param {string} program
 */
export function tool(name, program = name) {
  const folder = join(root, 'node_modules', name)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return [process.execPath, join(folder, bin[program])]
}
