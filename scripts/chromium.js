// Finds a Chromium for the page's tests, or gets one.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { chosenBy, installFromDebian, onPath, starts } from './programs.js'
import { attempt, say, TaskError, tool } from './shell.js'

/** The headless shells come first: with no window to build for each test, they take half the time. */
export const chromiumNames = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
]

/** The path of the browser. */
export async function needChromium() {
  const chosen = chosenBy('CHROMIUM')
  if (chosen) return chosen

  const { chromium } = await import('playwright-core')
  const find = () => [...onPath(chromiumNames), ...usualPlaces(), chromium.executablePath()].find(starts)
  const fromDebian = () => installFromDebian(['chromium', 'chromium-headless-shell'])
  for (const install of [() => {}, download, fromDebian]) {
    install()
    const path = find()
    if (path) return path
  }
  throw new TaskError(
    'The tests of the page need Chromium, and none could be found or installed. Install Chromium or Chrome ' +
      '(Debian: `sudo apt-get install chromium-headless-shell`; elsewhere: `npx playwright install --with-deps chromium`), ' +
      'or set CHROMIUM to the path of one.',
  )
}

function download() {
  say('Chromium was not found. Downloading it with Playwright…')
  attempt([...tool('playwright-core'), 'install', '--no-shell', 'chromium'])
}

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Chromium', 'Google Chrome'].map((name) => join(folder, `${name}.app`, 'Contents', 'MacOS', name)),
    )
  }
  if (process.platform === 'win32') {
    return ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
      .flatMap((variable) => process.env[variable] ?? [])
      .flatMap((folder) =>
        ['Chromium', 'Google/Chrome'].map((name) => join(folder, name, 'Application/chrome.exe')),
      )
  }
  return ['/usr/bin/chromium', '/snap/bin/chromium', '/opt/google/chrome/chrome']
}
