import { signal, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { SavedMoves } from '../../../board/core'
import { Button } from '../../../widgets/Button'
import { counted, numeral } from '../../../words'
import { inspect, scene, seek } from '../../state/game'
import { copyToClipboard, notice } from '../../state/notice'
import { Checkbox } from '../Checkbox'
import { download } from '../download'
import { MoveList } from './MoveList'
import './moves.css'

const withPegs = signal(false)

const savedRange = (): SavedMoves => inspect((game) => game.savedMoves())
const savedText = (): string => inspect((game) => game.movesText(savedRange().before, withPegs.value))

async function copy(): Promise<void> {
  notice.value = (await copyToClipboard(savedText()))
    ? { kind: 'info', text: `${counted(savedRange().count, 'move')} copied.`, brief: true }
    : { kind: 'error', text: 'The browser did not allow copying. Use Download.' }
}

function GoTo(): JSX.Element {
  const complaint = useSignal('')
  const go = (text: string): void => {
    const { length } = scene.value
    const digits = text.replace(/[\s,_]/g, '')
    const isMove = /^\d+$/.test(digits) && BigInt(digits) <= length
    complaint.value = isMove ? '' : `Type a whole number from 0 to ${numeral(length)}.`
    if (isMove) seek(BigInt(digits))
  }
  return (
    <>
      <label class="go-to aside">
        Go to move
        <input
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={complaint.value !== ''}
          onKeyDown={(event) => event.key === 'Enter' && go(event.currentTarget.value)}
        />
      </label>
      <p class="refused" role="alert">
        {complaint.value}
      </p>
    </>
  )
}

export function MovesPanel(): JSX.Element {
  const { length } = scene.value
  const { before, count } = savedRange()
  return (
    <section class="panel moves-panel" aria-label="Moves">
      <div class="heading">
        <h2>Moves</h2>
        <span class="aside">{numeral(length)} in all, with the pegs after each, top disk first</span>
      </div>
      <div class="toolbar">
        <Button label="Copy" available={length > 0n} onPress={copy} />
        <Button label="Download" available={length > 0n} onPress={() => download(savedText(), 'moves.txt')} />
        <Checkbox label="with the pegs" state={withPegs} isAside />
        <GoTo />
      </div>
      <MoveList />
      {count < length && (
        <p class="caption">
          Copy and Download take {numeral(count)} moves, from move {numeral(before + 1n)}.{' '}
          <code>hanoi solve</code> prints any number.
        </p>
      )}
    </section>
  )
}
