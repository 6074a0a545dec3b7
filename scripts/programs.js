// Finding installed programs, and getting missing ones from Debian.
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import { attempt, output, say, TaskError } from './shell.js'

/**
 * Where programs of these names would be on the PATH.
 * @param {string[]} programs
 */
export function onPath(programs) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const suffix = process.platform === 'win32' ? '.exe' : ''
  return programs.flatMap((program) => folders.map((folder) => resolve(folder, program + suffix)))
}

/**
 * A browser can be there and not start: Ubuntu ships a placeholder, and a download may lack its libraries.
 * @param {string} path
 */
export function starts(path) {
  try {
    accessSync(path, constants.X_OK)
  } catch {
    return false
  }
  // On Windows, asking for the version opens a window.
  return process.platform === 'win32' ? statSync(path).isFile() : output([path, '--version']) !== undefined
}

/**
 * The path of the program that an environment variable names, if it is set.
 * @param {string} variable
 */
export function chosenBy(variable) {
  const chosen = process.env[variable]
  if (!chosen) return undefined
  const path = [resolve(chosen), ...onPath([chosen])].find(starts)
  if (path) return path
  throw new TaskError(`${variable} is set to ${chosen}, which does not start. Correct it or unset it.`)
}

/**
 * Only for root, as in a container. One package at a time, so that a release without one still gets the rest.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || output(['apt-get', '--version']) === undefined) return
  say(`Installing ${packages.join(' and ')} with apt-get…`)
  attempt(['apt-get', 'update', '-qq'])
  for (const name of packages) {
    attempt(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', name], {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  }
}
