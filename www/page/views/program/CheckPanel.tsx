import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Check } from '../../../bridge'
import { Button } from '../../../widgets/Button'
import { Icon } from '../../../widgets/Icon'
import { counted, numeral } from '../../../words'
import { checkSavedProof, interruption, lastRun, progress, proveOn, running, stale } from '../../state/run'
import { Prose } from '../Prose'
import { revealStep } from '../proof/Listing'
import { StrictBox } from '../proof/ProofDialog'
import { PlaceLink } from './ProblemNote'

const VERDICTS: Record<Check['verdict'], string> = {
  checked: 'Checked',
  checked_with_obligations: 'Checked, with obligations',
  failed: 'Failed',
}

function tally({ verified, recomputed, composed, trusted }: Check): string {
  const parts: [number, string][] = [
    [verified, 'match the program'],
    [recomputed, 'recomputed'],
    [composed, 'composed'],
    [trusted, 'on trust'],
  ]
  return parts.flatMap(([count, what]) => (count > 0 ? `${numeral(count)} ${what}` : [])).join(', ')
}

function scope({ verdict }: Check): string {
  return verdict === 'checked'
    ? 'It shows that the answers follow from the program, and nothing more.'
    : 'The answers follow from the program if what is taken on trust is true.'
}

function Findings({ check: { findings, unlisted } }: { check: Check }): JSX.Element {
  return (
    <ul class="findings">
      {findings.map(({ text, step }, index) => (
        <li key={index}>
          {step !== undefined && (
            <Button look="link" label={`Step ${step + 1}`} onPress={() => revealStep(step)} />
          )}{' '}
          <Prose text={text} />
        </li>
      ))}
      {unlisted > 0 && <li>… and {numeral(unlisted)} more.</li>}
    </ul>
  )
}

function Report({ check, explained }: { check: Check; explained: boolean }): JSX.Element {
  return (
    <>
      <ul class={explained ? 'conditions explained' : 'conditions'}>
        {check.conditions.map(({ id, name, meaning, failed, count }) => (
          <li key={id} class={failed ? 'broken' : undefined} title={`${name}: ${meaning}`}>
            <b>
              <Icon name={failed ? 'close' : 'tick'} />
              {id}
            </b>{' '}
            <span class={explained ? 'meaning' : 'unseen'}>
              <i>{name}</i> {explained && meaning}
            </span>{' '}
            <span class="unseen">{failed ? `failed ${counted(failed, 'time')} in` : 'holds for'}</span>{' '}
            <span class="count">{numeral(count)}</span>{' '}
          </li>
        ))}
      </ul>
      {check.findings.length > 0 && <Findings check={check} />}
      {check.verdict !== 'failed' && <p class="caption">{scope(check)}</p>}
    </>
  )
}

function Absence(): JSX.Element {
  const { phase, noProof } = progress.value ?? {}
  const isSaved = lastRun.value?.proof !== undefined
  if (running.value) {
    const doing = phase === 'proving' ? 'Making the proof and checking it…' : 'Waiting for answers…'
    return <span class="aside">{isSaved ? 'Checking the saved proof…' : doing}</span>
  }
  if (!noProof) {
    return (
      <span class="aside">
        {isSaved ? 'The saved proof could not be checked.' : 'There is no proof to check.'}
      </span>
    )
  }
  return (
    <span class="aside">
      <b>Not checked</b> <Prose text={noProof.message} /> {noProof.help && <Prose text={noProof.help} />}{' '}
      <PlaceLink place={noProof.place} />
    </span>
  )
}

function SavedProofRow(): JSX.Element | null {
  const proof = lastRun.value?.proof
  if (!proof) return null
  const again = (): void => checkSavedProof(proof)
  const question = progress.value?.check?.questions.join('; ')
  return (
    <div class="saved-row">
      <p class="aside" title={question}>
        Saved proof “{proof.name}”
        {question && (
          <>
            , for <code>{question}</code>
          </>
        )}
      </p>
      {stale.value && <Button look="link" label="Check again" onPress={again} />}
      <StrictBox label="Strict" onChange={again} />
    </div>
  )
}

export function CheckPanel(): JSX.Element {
  const explained = useSignal(false)
  const check = progress.value?.check
  const canProveOn = progress.value?.canProveOn && !running.value && !stale.value && !interruption.value
  const goOn = lastRun.value?.proof ? 'Keep checking' : 'Keep proving'
  const toggle = (): void => {
    explained.value = !explained.value
  }
  return (
    <section class="check" aria-label="Check" data-verdict={check?.verdict}>
      <div class="verdict-row">
        <p class="verdict" role="status">
          {check ? (
            <>
              <span class="seal">
                <Icon name={check.verdict === 'failed' ? 'close' : 'tick'} />
              </span>
              <b>{VERDICTS[check.verdict]}</b>{' '}
              <span class="aside">
                {check.verdict === 'failed'
                  ? `This proof of ${counted(check.steps, 'step')} establishes nothing.`
                  : `${counted(check.steps, 'step')}${check.steps > 0 ? ':' : ''} ${tally(check)}`}
              </span>
            </>
          ) : (
            <Absence />
          )}
        </p>
        {check && <Button look="link" label={explained.value ? 'Less' : 'Explain'} onPress={toggle} />}
        {canProveOn && <Button look="link" label={goOn} onPress={proveOn} />}
      </div>
      <SavedProofRow />
      {check && <Report check={check} explained={explained.value} />}
    </section>
  )
}
