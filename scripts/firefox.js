// Finds a Firefox for the page's tests, or gets one. Any recent release serves, as it is driven by WebDriver BiDi.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { chosenBy, installFromDebian, onPath, starts } from './programs.js'
import { TaskError } from './shell.js'

export const firefoxAdvice =
  'Install Firefox (Debian: `sudo apt-get install firefox-esr`), or set FIREFOX to the path of one.'

/** The path of the browser. Only CI insists on one. */
export function findFirefox() {
  const found = chosenBy('FIREFOX') ?? installed()
  if (found) return found
  installFromDebian(['firefox-esr'])
  const path = installed()
  if (!path && process.env.CI) throw new TaskError(`CI runs tests in Firefox too. ${firefoxAdvice}`)
  return path
}

function installed() {
  return [...onPath(['firefox', 'firefox-esr']), ...usualPlaces()].find(starts)
}

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].map((folder) =>
      join(folder, 'Firefox.app/Contents/MacOS/firefox'),
    )
  }
  if (process.platform === 'win32') {
    return ['PROGRAMFILES', 'PROGRAMFILES(X86)']
      .flatMap((variable) => process.env[variable] ?? [])
      .map((folder) => join(folder, 'Mozilla Firefox/firefox.exe'))
  }
  return []
}
