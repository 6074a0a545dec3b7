// The counts of whole towers, for the lesson's table and plot.
import { signal } from '@preact/signals'
import type { TowerCount } from '../../bridge'
import { CoreWorker } from '../../runners/client'
import { countTower, learn } from './game'
import { searchBrieflyOn } from './search'

export const PEG_COUNTS = [3, 4, 5, 6]
export const MOST_DISKS_PLOTTED = 32

const known = new Map<string, TowerCount>()
/** Counts the towers that a search has settled. */
const settled = signal(0)
export const tableSearch = signal<'unasked' | 'running' | 'over'>('unasked')

export function towerCount(pegs: number, disks: number): TowerCount {
  void settled.value
  const count = known.get(`${pegs} ${disks}`) ?? countTower({ pegs, disks })
  known.set(`${pegs} ${disks}`, count)
  return count
}

/** Gives each open count the default search, going up each column until one is out of its reach. */
export async function searchTable(): Promise<void> {
  tableSearch.value = 'running'
  const worker = new CoreWorker()
  for (const pegs of PEG_COUNTS) {
    for (let disks = 1; disks <= MOST_DISKS_PLOTTED; disks++) {
      const { puzzle, best } = towerCount(pegs, disks)
      if (best.isShortest) continue
      const report = await searchBrieflyOn(worker, puzzle)
      if (report.moves === undefined) break
      learn(puzzle, report)
      known.delete(`${pegs} ${disks}`)
      settled.value++
    }
  }
  worker.abandon()
  tableSearch.value = 'over'
}
