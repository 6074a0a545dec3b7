import type { Card } from '../../../bridge'
import { counted } from '../../../words'
import { scene } from '../../state/game'

const LONGEST_NUMBER = 6
const LONGEST_POSITION = 10
const list = new Intl.ListFormat('en-GB')

export const letter = (peg: number): string => scene.value.pegs[peg]?.letter ?? ''

export const keyOf = ({ depth, before }: Card): string => `${depth} ${before}`

/** A deep call's number is cut to its end, which is the part that tells it from its neighbours. */
export function numberOf({ number }: Card): string {
  return number.length > LONGEST_NUMBER ? `…${number.slice(1 - LONGEST_NUMBER)}` : number
}

export function endsOf({ ends }: Card): string {
  if (ends.some((position) => position.length > LONGEST_POSITION))
    return counted(ends[0]?.length ?? 0, 'disk')
  return ends.join(' → ')
}

export function nameOf(card: Card): string {
  return card.depth === 0 ? 'The first call' : `${card.isCall ? 'Call' : 'Step'} ${numberOf(card)}`
}

/** What a call does, to follow its name. */
export function taskOf(card: Card): string {
  if (!card.carry) return `rearranges ${endsOf(card).replace('→', 'into')}`
  const { smallest, largest, source, target, spares } = card.carry
  const way = `from ${letter(source)} to ${letter(target)}`
  if (card.moves === 1n) return `moves disk ${largest} straight ${way}`
  const disks = smallest === largest ? `disk ${largest}` : `disks ${smallest} to ${largest}`
  const help = spares.length > 0 ? `, with ${list.format(spares.map(letter))} to spare` : ''
  return `carries ${disks} ${way}${help}`
}

export const spoken = (card: Card): string => `${nameOf(card)} ${taskOf(card)}`
