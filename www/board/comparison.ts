import { numeral } from '../words'
import type { Distance } from './core'

/** "The fewest" is said only of a count that a proof or a search stands behind. */
export function comparison(moves: bigint, best: Distance): string {
  const more = moves - best.moves
  if (best.isShortest) {
    return more === 0n
      ? 'the fewest possible'
      : `${numeral(more)} more than the fewest, ${numeral(best.moves)}`
  }
  if (more === 0n) return 'as few as the best route found here, which may not be the shortest'
  const difference = more > 0n ? `${numeral(more)} more` : `${numeral(-more)} fewer`
  return `${difference} than the best route found here, ${numeral(best.moves)}`
}
