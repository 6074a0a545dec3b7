import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Button } from '../../../widgets/Button'
import { counted } from '../../../words'
import { lastRun, progress, round, running } from '../../state/run'
import { view } from '../../state/source'
import { ExactText } from './ExactText'
import { Listing, sought } from './Listing'
import { MoveNote } from './MoveNote'
import { StepList } from './StepList'

const FORMS = [
  ['proof', 'Sentences'],
  ['proof-text', 'Exact text'],
] as const

function forgetSought(): void {
  sought.value = undefined
}

function Body({ exact }: { exact: boolean }): JSX.Element {
  const check = progress.value?.check
  if (!check?.steps) {
    return (
      <p class="aside">{running.value ? 'The proof follows the answers.' : 'There are no steps to show.'}</p>
    )
  }
  if (exact) return <ExactText />
  if (check.verdict === 'failed') {
    return (
      <>
        <p class="problem">
          <b>This proof failed its check.</b> These are the steps as it gives them.
        </p>
        <Listing steps={check.steps} />
      </>
    )
  }
  if (!sought.value) {
    return (
      <>
        <MoveNote />
        <StepList indices={check.claims} depth={0} path={[]} />
      </>
    )
  }
  return (
    <>
      <Button look="link" label="Back to the answers’ steps" onPress={forgetSought} />
      <Listing steps={check.steps} />
    </>
  )
}

export function ProofPanel(): JSX.Element {
  const check = progress.value?.check
  // A saved proof's exact text is the user's own file.
  const isSaved = lastRun.value?.proof !== undefined
  const exact = view.value === 'proof-text' && !isSaved
  useLayoutEffect(forgetSought, [round.value])
  return (
    <section class="proof" aria-label="Proof">
      <div class="heading">
        <h2>Proof</h2>
        {check && <span class="aside">{counted(check.steps, 'step')}</span>}
        <div class="well end" hidden={isSaved}>
          {FORMS.map(([name, label]) => (
            <button
              type="button"
              key={name}
              class="choice"
              aria-pressed={exact === (name === 'proof-text')}
              onClick={() => {
                view.value = name
              }}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      <Body key={round.value} exact={exact} />
    </section>
  )
}
