import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { openFile } from '../state/files'
import { notice } from '../state/notice'
import { openList } from '../state/referee'
import { challenge, view } from '../state/source'
import { askingForProof } from './proof/ProofDialog'

/** While the referee is open, all but a program is meant for it. */
function expected(file: File): 'list' | undefined {
  return view.value === 'referee' && !/\.(pl|py|js)$/.test(file.name) ? 'list' : undefined
}

/** Text that is pasted outside every box can only be for the referee. */
function takePaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text')
  const isInBox = event
    .composedPath()
    .some((it) => it instanceof HTMLElement && it.matches('input, textarea, [contenteditable], dialog'))
  if (text?.trim() && !isInBox && !challenge.value) openList(text)
}

function receive([file, ...others]: File[]): void {
  const isProof = askingForProof.value
  askingForProof.value = false
  if (others.length > 0) notice.value = { kind: 'error', text: 'Drop one file at a time.' }
  else if (file) void openFile(file, isProof ? 'proof' : expected(file))
}

/** Takes a file that is dropped anywhere, before the editor or the browser can. */
export function FileDrop(): JSX.Element | null {
  const hovering = useSignal(false)
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      hovering.value = event.type === 'dragover'
      if (event.type === 'drop') receive([...event.dataTransfer.files])
    }
    const listening = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, follow, { capture: true, signal: listening.signal })
    }
    document.addEventListener('paste', takePaste, { signal: listening.signal })
    return () => listening.abort()
  }, [])
  return hovering.value ? (
    <p class="drop">Drop a program to run, a proof to check, or moves to judge.</p>
  ) : null
}
