// A ruling: its separate verdicts, the reason, and the bug.
import type { ComponentChildren, JSX } from 'preact'
import type { Judgement } from '../../../bridge'
import { Icon } from '../../../widgets/Icon'

export interface Finding {
  /** Undefined where it is not known either way. */
  holds: boolean | undefined
  label: string
}

function findings({ verdict, isBestKnown }: Judgement): Finding[] {
  if (verdict === 'illegal') {
    return [
      { holds: false, label: 'Illegal' },
      { holds: undefined, label: 'Not a solution' },
    ]
  }
  const measure = {
    shortest: { holds: true, label: 'Shortest' },
    solved: isBestKnown ? { holds: undefined, label: 'Best known' } : { holds: false, label: 'Not shortest' },
    unfinished: { holds: false, label: 'Unfinished' },
  }
  return [{ holds: true, label: 'Legal' }, measure[verdict]]
}

interface Props {
  judgement: Judgement
  /** A verdict that comes before the referee's own. */
  first?: Finding
  /** Good news needs no more than its verdicts. */
  isBrief?: boolean
  hidesMistake?: boolean
  /** For a pasted list, whose puzzle nobody may have given. */
  showsAssumptions?: boolean
  children?: ComponentChildren
}

const CRASHED: Finding = { holds: false, label: 'Crashed' }

export function Verdicts(props: Props): JSX.Element {
  const { judgement, first, isBrief, hidesMistake, showsAssumptions, children } = props
  const { verdict, message, mistake, hasCrashed, assumptions } = judgement
  const all = [...(first ? [first] : []), ...findings(judgement), ...(hasCrashed ? [CRASHED] : [])]
  return (
    <section class="ruling" aria-label="Referee" data-verdict={verdict}>
      <div role="status">
        <ul class="verdicts">
          {all.map(({ holds, label }, place) => (
            <li key={place} data-holds={String(holds)}>
              <span class="seal">{holds === undefined ? '–' : <Icon name={holds ? 'tick' : 'close'} />}</span>
              {label}
            </li>
          ))}
        </ul>
        <p class={isBrief && verdict === 'shortest' && !hasCrashed ? 'unseen' : undefined}>{message}</p>
        {showsAssumptions && assumptions && <p class="remark">Assumed: {assumptions}.</p>}
        {mistake && !hidesMistake && (
          <p class="mistake">
            <b>The bug?</b> {mistake}
          </p>
        )}
      </div>
      {children}
    </section>
  )
}
