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
  children?: ComponentChildren
}

export function Verdicts({ judgement, first, isBrief, hidesMistake, children }: Props): JSX.Element {
  const { verdict, message, mistake } = judgement
  return (
    <section class="ruling" aria-label="Referee" data-verdict={verdict}>
      <div role="status">
        <ul class="verdicts">
          {[...(first ? [first] : []), ...findings(judgement)].map(({ holds, label }, place) => (
            <li key={place} data-holds={String(holds)}>
              <span class="seal">{holds === undefined ? '–' : <Icon name={holds ? 'tick' : 'close'} />}</span>
              {label}
            </li>
          ))}
        </ul>
        <p class={isBrief && verdict === 'shortest' ? 'unseen' : undefined}>{message}</p>
        {mistake && !hidesMistake && (
          <p class="mistake">
            <b>The likely bug.</b> {mistake}
          </p>
        )}
      </div>
      {children}
    </section>
  )
}
