// What keeps the page alive on a phone: a small first budget, fresh workers, and no crash loop.
import { box, button, enter, expect, labelled, open, runProgram, test } from './fixtures'

const PHONE_MEBIBYTES = 256
const ENDLESS = '?- write(begun), repeat, fail.'

/** Notes the size of each living worker's memory, as its replies give it. */
function watchWorkers() {
  window.sizes = new Map()
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values)
      this.addEventListener(
        'message',
        ({ data }) => data.bytes && window.sizes.set(this, data.bytes / 2 ** 20),
      )
    }
    terminate() {
      window.sizes.delete(this)
      super.terminate()
    }
  }
}

const mebibytes = (page) => page.evaluate(() => [...window.sizes.values()].reduce((sum, size) => sum + size))

test('runs that fill the first budget fit a phone, and the next has a fresh worker', async ({ page }) => {
  await page.addInitScript(watchWorkers)
  await open(page, '#example=runaway&view=calls')
  await expect(labelled(page, 'Answers')).toContainText('filled the stack (30 MiB)')
  await expect(labelled(page, 'Calls')).toContainText('the first 10,000 calls')
  expect(await mebibytes(page)).toBeLessThan(PHONE_MEBIBYTES)

  await runProgram(page, 'grow(List) :- grow([x|List]).\n?- grow([]).')
  await expect(labelled(page, 'Answers')).toContainText('all of its memory (60 MiB)')
  expect(await mebibytes(page)).toBeGreaterThan(60)
  expect(await mebibytes(page)).toBeLessThan(PHONE_MEBIBYTES)

  await runProgram(page, 'p(1).\n?- p(X).')
  await expect(labelled(page, 'Check')).toHaveAttribute('data-verdict', 'checked')
  expect(await mebibytes(page)).toBeLessThan(60)
})

test('a proof that passes the first budget is made at one press', async ({ page }) => {
  test.slow()
  await open(page)
  await enter(page, 'Query', "moves(16, 'left', 'right', 'center', Moves)")
  await expect(labelled(page, 'Check')).toContainText('does not fit in memory (60 MiB)', { timeout: 60_000 })
  await button(page, 'Keep proving').click()
  await expect(labelled(page, 'Check')).toHaveAttribute('data-verdict', 'checked', { timeout: 60_000 })
})

test('a program whose last run never ended waits to be asked, in this tab and the next', async ({
  page,
  context,
}) => {
  await open(page)
  await runProgram(page, ENDLESS)
  await expect(page.locator('.output')).toHaveText('begun')
  await page.reload()
  const other = await context.newPage()
  await other.goto('./#view=calls')
  for (const tab of [page, other]) {
    await expect(labelled(tab, 'Answers')).toContainText('its last run never ended')
    await expect(box(tab, 'Program')).toContainText('repeat')
    await expect(button(tab, 'Stop')).toHaveCount(0)
  }
  await expect(labelled(other, 'Calls')).toContainText('has not been run')
  await other.close()

  await button(page, 'Run it anyway').click()
  await expect(page.locator('.output')).toHaveText('begun')
  await button(page, 'Stop').click()
  await expect(labelled(page, 'Answers')).toContainText('Stopped before')
  await page.reload()
  await expect(page.locator('.output')).toHaveText('begun')
})

test('an example that took its worker down is not run again by its link', async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage
    Worker.prototype.postMessage = function (message) {
      if (message.method === 'advance' && location.search) this.dispatchEvent(new Event('error'))
      else post.call(this, message)
    }
  })
  await page.goto('./?crash#example=runaway')
  await expect(labelled(page, 'Answers')).toContainText('stopped unexpectedly')
  await page.goto('./#example=runaway')
  await expect(labelled(page, 'Answers')).toContainText('its last run never ended')
  await page.goto('./#example=hanoi')
  await expect(labelled(page, 'Check')).toHaveAttribute('data-verdict', 'checked')
  await expect(labelled(page, 'Answers')).not.toContainText('never ended')
})

test('a search that fills its first budget can be given more, once', async ({ page }) => {
  // A real search takes a minute to fill it, so the worker's reports are made to say that it has.
  await page.addInitScript(() => {
    window.budgets = []
    window.Worker = class extends Worker {
      constructor(...values) {
        super(...values)
        this.addEventListener('message', ({ data: { value } }) => {
          if (value?.isOutOfMemory === false) value.isOutOfMemory = true
        })
      }
      postMessage(request) {
        if (request.method === 'startSearch') window.budgets.push(request.values[1] ? 'more' : 'first')
        super.postMessage(request)
      }
    }
  })
  await open(page)
  await enter(page, 'Pegs', '5')
  await enter(page, 'Disks', '64')
  await button(page, 'Try to settle it').click()
  await expect(labelled(page, 'Status')).toContainText('ran out of memory')
  await button(page, 'Keep going').click()
  await expect(button(page, 'Try to settle it')).toBeVisible()
  expect(await page.evaluate(() => window.budgets)).toEqual(['first', 'more'])
})
