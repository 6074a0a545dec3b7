import type { JSX } from 'preact'
import { callWorker } from '../../../runners/client'
import { Button } from '../../../widgets/Button'
import { reasonOf, sentence } from '../../../words'
import { MOST_PROOF_BYTES } from '../../state/files'
import { copyToClipboard, notice } from '../../state/notice'
import { progress } from '../../state/run'
import { download } from '../download'
import { useFetched } from './fetched'

const MOST_BYTES_SHOWN = 300_000

async function withWholeText(use: (text: string) => Promise<void> | void): Promise<void> {
  try {
    const text =
      (await callWorker('proofText', MOST_PROOF_BYTES, false)) ??
      (await callWorker('proofText', MOST_PROOF_BYTES, true))
    if (text === undefined) {
      throw new Error(
        `Written out, this proof passes ${MOST_PROOF_BYTES / 1e6} MB, the most that the page saves.`,
      )
    }
    await use(text)
  } catch (error) {
    notice.value = { kind: 'error', text: sentence(reasonOf(error)) }
  }
}

async function copy(text: string): Promise<void> {
  if (!(await copyToClipboard(text))) throw new Error('The browser did not allow copying. Use Download.')
  notice.value = { kind: 'info', text: 'Proof copied.', brief: true }
}

function save(text: string): void {
  download(text, progress.value?.notation === 'prolog' ? 'proof.pl' : 'proof.js')
}

export function ExactText(): JSX.Element {
  const { value, error } = useFetched(
    async () => ({ text: await callWorker('proofText', MOST_BYTES_SHOWN, false) }),
    0,
  )
  return (
    <div class="exact">
      <div class="exact-tools">
        <Button label="Copy" onPress={() => withWholeText(copy)} />
        <Button label="Download" onPress={() => withWholeText(save)} />
        <span class="aside">
          To check it again, use Open, or <code>hanoi --check-proof PROOF PROGRAM</code>
        </span>
      </div>
      {error && <p class="remark">{error}</p>}
      {value && value.text === undefined && (
        <p class="remark">
          The text is too long to show here, since each step spells out whole terms. You can still copy or
          download it: past {MOST_PROOF_BYTES / 1e6} MB, in a compact form that writes each term once.
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      {value?.text && <pre tabIndex={0}>{value.text}</pre>}
    </div>
  )
}
