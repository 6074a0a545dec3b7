// How the text was read, as fields that correct it.
import type { ComponentChildren, JSX } from 'preact'
import type { Rule } from '../../../board/core'
import type { Judgement } from '../../../bridge'
import { Button } from '../../../widgets/Button'
import { Field } from '../../../widgets/Field'
import { counted, numeral, RULES } from '../../../words'
import { correct, corrections, dropCorrections } from '../../state/referee'

function Row(props: {
  id: string
  label: string
  isGiven: boolean
  children: ComponentChildren
}): JSX.Element {
  return (
    <div class={`reading-field ${props.id}`}>
      <label for={props.id} class="aside">
        {props.label}
        {props.isGiven && <b> (yours)</b>}
      </label>
      {props.children}
    </div>
  )
}

function Skipped({ judgement: { skipped, skippedCount } }: { judgement: Judgement }): JSX.Element {
  if (skippedCount === 0) return <p class="remark">No line was skipped.</p>
  return (
    <details class="skipped" open={skippedCount <= 4}>
      <summary>{counted(skippedCount, 'line')} skipped</summary>
      <ol aria-label="Skipped lines">
        {skipped.map(({ line, text, isDoubtful }) => (
          <li key={line}>
            <span class="aside">{line}</span> <code>{text}</code>{' '}
            {isDoubtful && <span class="tag">could be a move</span>}
          </li>
        ))}
      </ol>
      {skippedCount > skipped.length && (
        <p class="remark">… and {numeral(skippedCount - skipped.length)} more.</p>
      )}
    </details>
  )
}

const orNothing = (text: string): string | undefined => text.trim() || undefined

function setNames(text: string): void {
  const names = orNothing(text)?.split(text.includes(',') ? /\s*,\s*/ : /\s+/)
  correct({ names })
}

function setSkipped(text: string): void {
  correct({ skip: text.match(/\d+/g)?.map(Number) })
}

/** With no judgement, the fields show only the corrections, one of which may be what is wrong. */
export function Reading({ judgement }: { judgement: Judgement | undefined }): JSX.Element {
  const given = corrections.value
  const shown = {
    ...judgement,
    ...Object.fromEntries(Object.entries(given).filter(([, it]) => it !== undefined)),
  }
  const runs = Array.from({ length: judgement?.runs ?? 1 }, (_, index) => index + 1)
  return (
    <section class="reading" aria-label="How it was read">
      <div class="heading">
        <h3>How it was read</h3>
        {judgement && <span class="aside">{counted(judgement.moves, 'move')}</span>}
        {Object.values(given).some((value) => value !== undefined) && (
          <span class="end">
            <Button look="link" label="Drop my corrections" onPress={dropCorrections} />
          </span>
        )}
      </div>
      <div class="reading-fields">
        <Row id="list-disks" label="Number of disks" isGiven={given.disks !== undefined}>
          <Field
            id="list-disks"
            inputMode="numeric"
            value={String(shown.disks ?? '')}
            commit={(text) => correct({ disks: text.trim() ? Number(text) : undefined })}
          />
        </Row>
        <Row id="list-from" label="Starts on" isGiven={given.from !== undefined}>
          <Field
            id="list-from"
            value={shown.from ?? ''}
            commit={(text) => correct({ from: orNothing(text) })}
          />
        </Row>
        <Row id="list-to" label="Must end on" isGiven={given.to !== undefined}>
          <Field id="list-to" value={shown.to ?? ''} commit={(text) => correct({ to: orNothing(text) })} />
        </Row>
        <Row id="list-rule" label="Judged by rule" isGiven={given.rule !== undefined}>
          <select
            id="list-rule"
            class="menu"
            value={shown.rule ?? 'classic'}
            onChange={(event) => correct({ rule: event.currentTarget.value as Rule })}
          >
            {Object.keys(RULES).map((rule) => (
              <option key={rule}>{rule}</option>
            ))}
          </select>
        </Row>
        <Row id="list-names" label="Names, left to right" isGiven={given.names !== undefined}>
          <Field id="list-names" value={shown.names?.join(', ') ?? ''} commit={setNames} />
        </Row>
        <Row id="list-skip" label="Also skip lines" isGiven={given.skip !== undefined}>
          <Field id="list-skip" value={given.skip?.join(', ') ?? ''} commit={setSkipped} />
        </Row>
        {runs.length > 1 && (
          <Row id="list-run" label="Which run" isGiven={given.run !== undefined}>
            <select
              id="list-run"
              class="menu"
              value={shown.run}
              onChange={(event) => correct({ run: Number(event.currentTarget.value) })}
            >
              {runs.map((run) => (
                <option key={run} value={run}>
                  {run} of {runs.length}
                </option>
              ))}
            </select>
          </Row>
        )}
      </div>
      {judgement?.notes.map((note) => (
        <p key={note} class="problem problem-info">
          {note}
        </p>
      ))}
      {judgement && <Skipped judgement={judgement} />}
    </section>
  )
}
