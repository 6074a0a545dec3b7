import { signal, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from '../../../widgets/Button'
import { openFile, pickFile } from '../../state/files'
import { strict } from '../../state/run'
import { Checkbox } from '../Checkbox'

export const askingForProof = signal(false)

function close(): void {
  askingForProof.value = false
}

function check(file: File): void {
  close()
  void openFile(file, 'proof')
}

export function StrictBox({ label, onChange }: { label: string; onChange?(): void }): JSX.Element {
  return <Checkbox label={label} state={strict} isAside onChange={onChange} />
}

export function ProofDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  const pasted = useSignal('')
  useLayoutEffect(() => {
    if (askingForProof.value) dialog.current?.showModal()
    else dialog.current?.close()
  }, [askingForProof.value])
  return (
    <dialog class="dialog" ref={dialog} aria-labelledby="dialog-title" onClose={close}>
      <h2 id="dialog-title">Check a saved proof</h2>
      <p class="aside">It is checked against the program on the page, which is not run.</p>
      <textarea
        aria-label="Text of the proof"
        placeholder="Paste the proof, or drop its file here"
        spellcheck={false}
        value={pasted.value}
        onInput={(event) => {
          pasted.value = event.currentTarget.value
        }}
      />
      <StrictBox label="Strict: a step on trust fails the check" />
      <div class="dialog-actions">
        <Button label="Choose a file…" onPress={() => pickFile(check)} />
        <Button label="Cancel" onPress={close} />
        <Button
          look="primary"
          label="Check it"
          available={pasted.value.trim() !== ''}
          onPress={() => check(new File([pasted.value], 'pasted text'))}
        />
      </div>
    </dialog>
  )
}
