// The counts of whole towers, for the lesson's table and plot.
import { signal, untracked } from '@preact/signals'
import type { TowerCount } from '../../board/core'
import { CoreWorker } from '../../runners/client'
import { searchBrieflyOn } from './briefSearch'
import { board, inspect } from './game'

export const PEG_COUNTS = [3, 4, 5, 6]
export const MOST_DISKS_PLOTTED = 32

const known = new Map<string, TowerCount>()
/** Counts the towers that a search has settled. */
const settled = signal(0)
export const tableSearch = signal<'unasked' | 'running' | 'over'>('unasked')

export function towerCount(pegs: number, disks: number): TowerCount {
  void settled.value
  const count =
    known.get(`${pegs} ${disks}`) ?? untracked(() => inspect((game) => game.countTower({ pegs, disks })))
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
      const finding = await searchBrieflyOn(worker, puzzle)
      if ('unsettled' in finding) break
      board.tell({ learn: { puzzle, finding } })
      known.delete(`${pegs} ${disks}`)
      settled.value++
    }
  }
  worker.abandon()
  tableSearch.value = 'over'
}
