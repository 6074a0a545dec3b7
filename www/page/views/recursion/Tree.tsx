import type { JSX } from 'preact'
import type { Card } from '../../../board/core'
import { Icon } from '../../../widgets/Icon'
import { type Branch, CallTree } from '../CallTree'
import { Chip } from '../Chip'
import { choose, recursion, shownDepth } from './pin'
import { carryOf, endsOf, keyOf, numberOf, spoken } from './wording'

const MOST_LEVELS = 5

function Row({ card, isCurrent, isOpen }: { card: Card; isCurrent: boolean; isOpen: boolean }): JSX.Element {
  const { before, moves } = card
  const carry = carryOf(card)
  const isDone = before + moves <= recursion.value.made
  const state = isDone ? 'done' : isOpen ? 'under way' : 'to come'
  return (
    <button
      type="button"
      class={`call-row${isDone || isOpen ? '' : ' to-come'}`}
      aria-label={`${spoken(card)}: ${state}`}
      aria-current={isCurrent ? 'step' : undefined}
      onClick={() => choose(card)}
    >
      {card.depth > 0 && <span class="call-number">{numberOf(card)}</span>}
      {carry ? (
        <span class="task">
          {moves > 1n ? 'carry' : 'move'} <Chip disk={carry.largest} smallest={carry.smallest} />{' '}
          {carry.source} → {carry.target}
        </span>
      ) : (
        <span class="ends">rearrange {endsOf(card)}</span>
      )}
      <span class="call-state">{isDone ? <Icon name="tick" /> : isOpen && '…'}</span>
    </button>
  )
}

/** The steps of each call on the stack. No other call is opened, so 64 disks cost no more than 3. */
export function Tree(): JSX.Element {
  const { levels, pinned } = recursion.value
  const opened = levels.filter(({ steps }, depth) => depth === 0 || steps.length > 0)
  const first = Math.max(0, Math.min(opened.length - MOST_LEVELS, pinned ?? Infinity))
  const shown = opened.slice(first, first + MOST_LEVELS)
  const innermost = levels.at(-1)
  const latestMove = pinned === undefined ? innermost?.steps[innermost.active ?? -1] : undefined
  const current = latestMove ?? levels[shownDepth.value]?.call
  const branch = (card: Card, isOpen: boolean): Branch => ({
    key: keyOf(card),
    isOpen,
    content: <Row card={card} isOpen={isOpen} isCurrent={!!current && keyOf(card) === keyOf(current)} />,
  })
  const root = shown.slice(0, 1).map(({ call }) => branch(call, true))
  const rest = shown.map(({ steps, active }) => steps.map((step, place) => branch(step, place === active)))
  return (
    <div>
      <h3>Tree of calls {first > 0 && <span class="aside">from depth {first + 1}</span>}</h3>
      <CallTree levels={[root, ...rest]} />
    </div>
  )
}
