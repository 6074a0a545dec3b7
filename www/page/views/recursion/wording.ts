import type { Card, Carry } from '../../../board/core'
import { counted } from '../../../words'

const LONGEST_NUMBER = 6
const LONGEST_POSITION = 10
const list = new Intl.ListFormat('en-GB')

export const carryOf = ({ task }: Card): Carry | undefined => ('carry' in task ? task.carry : undefined)

export const keyOf = ({ depth, before }: Card): string => `${depth} ${before}`

/** A deep call's number is cut to its end, which is the part that tells it from its neighbours. */
export function numberOf({ number }: Card): string {
  return number.length > LONGEST_NUMBER ? `…${number.slice(1 - LONGEST_NUMBER)}` : number
}

export function endsOf({ task }: Card): string {
  const ends = 'rearrange' in task ? task.rearrange : []
  if (ends.some((position) => position.length > LONGEST_POSITION))
    return counted(ends[0]?.length ?? 0, 'disk')
  return ends.join(' → ')
}

export function nameOf(card: Card): string {
  return card.depth === 0 ? 'The first call' : `${card.isCall ? 'Call' : 'Step'} ${numberOf(card)}`
}

/** What a call does, to follow its name. */
export function taskOf(card: Card): string {
  const carry = carryOf(card)
  if (!carry) return `rearranges ${endsOf(card).replace('→', 'into')}`
  const { smallest, largest, source, target, spares } = carry
  const way = `from ${source} to ${target}`
  if (card.moves === 1n) return `moves disk ${largest} straight ${way}`
  const disks = smallest === largest ? `disk ${largest}` : `disks ${smallest} to ${largest}`
  const help = spares.length > 0 ? `, with ${list.format(spares)} to spare` : ''
  return `carries ${disks} ${way}${help}`
}

export const spoken = (card: Card): string => `${nameOf(card)} ${taskOf(card)}`
