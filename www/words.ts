import type { Rule } from './board/core'

export const RULES: Record<Rule, string> = {
  classic: 'A disk may go to any peg.',
  adjacent: 'A disk steps only to a neighbouring peg.',
  cyclic: 'Disks go one way round, to the next peg.',
}

const grouped = new Intl.NumberFormat('en')

export function numeral(count: number | bigint): string {
  return grouped.format(count)
}

/** "1 move", "2,047 moves". */
export function counted(count: number | bigint, noun: string): string {
  return `${numeral(count)} ${noun}${Number(count) === 1 ? '' : 's'}`
}

export function duration(seconds: number): string {
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`
  const whole = Math.round(seconds)
  return `${Math.floor(whole / 60)} min ${whole % 60} s`
}

/** The core's messages are written for a terminal too, where they start in lower case. */
export function sentence(text: string): string {
  const opened = text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase())
  return /[.?!:…]$/.test(opened) ? opened : `${opened}.`
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
