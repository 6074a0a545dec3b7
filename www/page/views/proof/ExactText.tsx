import type { JSX } from 'preact'
import { Button } from '../../../widgets/Button'
import { reasonOf, sentence } from '../../../words'
import { MOST_PROOF_BYTES } from '../../state/files'
import { copyToClipboard, notice } from '../../state/notice'
import { progress, prover } from '../../state/run'
import { download } from '../download'
import { useFetched } from './fetched'

const MOST_BYTES_SHOWN = 300_000

async function wholeText(): Promise<string> {
  const text = (await prover().text(MOST_PROOF_BYTES, false)) ?? (await prover().text(MOST_PROOF_BYTES, true))
  if (text !== undefined) return text
  throw new Error(
    `Written out, this proof passes ${MOST_PROOF_BYTES / 1e6} MB, the most that the page saves.`,
  )
}

async function copy(): Promise<void> {
  const text = wholeText()
  const [, isCopied] = await Promise.all([text, copyToClipboard(text)])
  if (!isCopied) throw new Error('The browser did not allow copying. Use Download.')
  notice.value = { kind: 'info', text: 'Proof copied.', brief: true }
}

async function save(): Promise<void> {
  const name = progress.value?.notation === 'prolog' ? 'proof.pl' : 'proof.js'
  download(await wholeText(), name)
}

function tell(error: unknown): void {
  notice.value = { kind: 'error', text: sentence(reasonOf(error)) }
}

export function ExactText(): JSX.Element {
  const { value, error } = useFetched(async () => ({ text: await prover().text(MOST_BYTES_SHOWN, false) }), 0)
  return (
    <div class="exact">
      <div class="exact-tools">
        <Button label="Copy" onPress={() => copy().catch(tell)} />
        <Button label="Download" onPress={() => save().catch(tell)} />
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
