import type { JSX } from 'preact'
import type { Card } from '../../../board/core'
import { paint } from '../../../widgets/palette'
import { counted } from '../../../words'
import { choose, recursion } from './pin'
import { carryOf, keyOf, spoken } from './wording'

/** The share of the width that one character of a number needs. */
const ROOM_FOR_A_CHARACTER = 2.1

function colourOf(card: Card): string {
  const carry = carryOf(card)
  return carry ? paint(carry.largest) : ''
}

/** The top of the whole tree, drawn along the timeline: a call is as wide as its moves. */
export function Overview(): JSX.Element {
  const { overview, levels, made } = recursion.value
  const total = overview[0]?.moves || 1n
  const percent = (moves: bigint): number => Number((moves * 100_000n) / total) / 1000
  const onStack = new Set(levels.map(({ call }) => keyOf(call)))
  const rows = Math.max(...overview.map(({ depth }) => depth + 1))
  const label = (card: Card): string => {
    if (card.depth === 0) return `all ${counted(card.moves, 'move')}`
    return percent(card.moves) >= card.number.length * ROOM_FOR_A_CHARACTER ? card.number : ''
  }
  // The tree under it offers the same calls to the keyboard and to a screen reader.
  return (
    <div class="overview" aria-hidden="true" style={{ '--rows': rows }}>
      {overview.map((card) => (
        <span
          key={keyOf(card)}
          class={`${colourOf(card)}${onStack.has(keyOf(card)) ? ' live' : ''}`}
          style={{ left: `${percent(card.before)}%`, width: `${percent(card.moves)}%`, '--row': card.depth }}
          title={spoken(card)}
          onPointerUp={({ button }) => button === 0 && choose(card)}
        >
          {label(card)}
        </span>
      ))}
      <i class="playhead" style={{ left: `${percent(made)}%` }} />
    </div>
  )
}
