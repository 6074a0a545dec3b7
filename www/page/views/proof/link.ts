// Ties the proof's steps to the board. One step can stand for several moves, so a step is named by its path:
// the place of its claim, then its place among the uses of each step on the way.
import { signal } from '@preact/signals'
import type { Maker } from '../../../bridge'
import { playStretch } from '../../state/spotlight'

/** The step that makes the latest move. */
export const maker = signal<Maker | undefined>(undefined)
/** Whether the proof unfolds by itself, as far as that step. */
export const isFollowing = signal(false)

export function holdsMove(path: number[]): boolean {
  const way = maker.value?.path
  return way !== undefined && path.every((place, depth) => place === way[depth])
}

export function chooseStep(path: number[], [from = 0, to = 0]: Uint32Array): void {
  playStretch({ from: BigInt(from), to: BigInt(to), owner: path.join() })
}
