import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { chromiumNames } from './scripts/chromium.js'
import { onPath } from './scripts/programs.js'

// The tests serve the built dist/ themselves, under a sub-path: see tests/page/fixtures.ts.
export default defineConfig({
  testDir: 'tests/page',
  outputDir: 'target/playwright',
  fullyParallel: true,
  // Playwright's own choice is half the cores, which on two leaves one idle.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  // A busy machine can lose a race in the browser. The report still names such a test as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // A service worker would hide requests from the tests that intercept them.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath(chromiumNames).find((path) => existsSync(path)),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    },
  },
})
