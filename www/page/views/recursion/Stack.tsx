import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Card } from '../../../board/core'
import { Button } from '../../../widgets/Button'
import { counted } from '../../../words'
import { Chip } from '../Chip'
import { choose, recursion, shownDepth } from './pin'
import { carryOf, endsOf, keyOf, numberOf, spoken } from './wording'

const OUTERMOST_SHOWN = 3
const INNERMOST_SHOWN = 6

function Frame({ call }: { call: Card }): JSX.Element {
  const { depth } = call
  const carry = carryOf(call)
  return (
    <li>
      <button
        type="button"
        class="call-row frame"
        aria-label={spoken(call)}
        aria-current={depth === shownDepth.value ? 'step' : undefined}
        onClick={() => choose(call)}
      >
        <span class="call-number">{depth === 0 ? 'first' : numberOf(call)}</span>
        {carry ? (
          <>
            <span>
              <Chip disk={carry.largest} smallest={carry.smallest} />
            </span>
            <b>{carry.source}</b>
            <span class="spares">{carry.spares.join('') || '–'}</span>
            <b>{carry.target}</b>
          </>
        ) : (
          <span class="ends">{endsOf(call)}</span>
        )}
      </button>
    </li>
  )
}

/** The calls that are under way. A column is a role, so the pegs are seen to change places in it. */
export function Stack(): JSX.Element {
  const calls = recursion.value.levels.map(({ call }) => call)
  const isWhole = useSignal(false)
  const hidden = isWhole.value ? 0 : calls.length - OUTERMOST_SHOWN - INNERMOST_SHOWN
  const frames = calls.map((call) => <Frame key={keyOf(call)} call={call} />)
  if (hidden > 1) {
    const showAll = (): void => {
      isWhole.value = true
    }
    const gap = (
      <li key="gap" class="call-gap">
        <Button look="link" label={`Show ${counted(hidden, 'more call')}`} onPress={showAll} />
      </li>
    )
    frames.splice(OUTERMOST_SHOWN, hidden, gap)
  }
  return (
    <div>
      <h3>
        Call stack <span class="aside">{calls.length} deep</span>
      </h3>
      <div class="plate stack">
        <div class="frame frame-head" aria-hidden="true">
          <span>call</span>
          <span>disks</span>
          <span class="role role-source">source</span>
          <span class="role role-spare">spare</span>
          <span class="role role-target">target</span>
        </div>
        <ol aria-label="Call stack">{frames}</ol>
      </div>
    </div>
  )
}
