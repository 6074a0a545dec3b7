import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { ListReport } from '../../../bridge'
import { Button } from '../../../widgets/Button'
import { counted, numeral, sentence } from '../../../words'
import { openFile, pickFile } from '../../state/files'
import { board, seek } from '../../state/game'
import {
  canRetry,
  correct,
  corrections,
  editList,
  judgeAgain,
  judging,
  list,
  openList,
  recallList,
  report,
} from '../../state/referee'
import { Reading } from './Reading'
import { Verdicts } from './Verdicts'
import './list.css'

/** A longer text would make the box slow, so only its start is shown. */
const MOST_EDITED = 200_000
const PREVIEW = 2000

const EXAMPLE = `How many disks? 3
Move disk 1 from left to right
Move disk 2 from left to middle
Move disk 1 from left to middle
Move disk 3 from left to right
Move disk 1 from left to middle
Move disk 2 from left to right
Move disk 1 from left to right
Done in 7 moves.
`

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n')
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0)
  box.focus()
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0))
  box.scrollTop = (box.scrollHeight * (line - 3)) / lines.length
}

function Ruling({ report: { judgement, route } }: { report: ListReport }): JSX.Element | null {
  if (!judgement) return null
  const { turningPoint, verdict, otherReading } = judgement
  const show = (move: number): void => {
    if (route) board.play({ playList: route })
    seek(BigInt(move))
  }
  return (
    <Verdicts judgement={judgement} showsAssumptions>
      {route && (
        <div class="actions">
          {otherReading && (
            <Button
              label={`Judge it from ${otherReading.from} to ${otherReading.to}`}
              onPress={() => correct(otherReading.corrections)}
            />
          )}
          <Button icon="play" label="Play these moves" onPress={() => board.play({ playList: route })} />
          {turningPoint && (
            <Button label={`Go to move ${numeral(turningPoint)}`} onPress={() => show(turningPoint)} />
          )}
          {verdict === 'unfinished' && (
            <Button label="Go to the last move" onPress={() => show(judgement.moves)} />
          )}
        </div>
      )}
    </Verdicts>
  )
}

/** Anything but a keystroke, a deletion or an undo: a paste, a drop, or a text that is put in whole. */
function bringsNewText({ inputType = '', data }: InputEvent): boolean {
  if (inputType === 'insertText') return /\s\S/.test(data ?? '')
  return !/^(delete|history|insertLineBreak|insertParagraph|insertComposition)/.test(inputType)
}

function takeLongPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? ''
  if (pasted.length <= MOST_EDITED && list.value.length <= MOST_EDITED) return
  event.preventDefault()
  openList(pasted)
}

export function RefereeView(): JSX.Element {
  useEffect(recallList, [])
  const box = useRef<HTMLTextAreaElement>(null)
  const [latest, isLong] = [report.value, list.value.length > MOST_EDITED]
  const line = latest?.line
  return (
    <div class="referee prose" aria-busy={judging.value}>
      <div class="heading">
        <h2>Referee</h2>
        <span class="aside">
          {judging.value ? 'judging…' : 'Is it legal? Is it shortest? Where is the bug?'}
        </span>
      </div>
      <textarea
        ref={box}
        aria-label="List of moves"
        placeholder="Paste what your program printed, in any language: sentences, A -> C, JSON, CSV or positions."
        rows={7}
        wrap={list.value ? 'off' : 'soft'}
        spellcheck={false}
        readOnly={isLong}
        value={isLong ? `${list.value.slice(0, PREVIEW)}…` : list.value}
        onInput={(event) => editList(event.currentTarget.value, bringsNewText(event))}
        onPaste={takeLongPaste}
      />
      <div class="list-actions">
        <Button look="link" label="Open a file…" onPress={() => pickFile((file) => openFile(file, 'list'))} />
        {list.value ? (
          <Button look="link" label="Clear" onPress={() => openList('')} />
        ) : (
          <Button look="link" label="Try an example" onPress={() => openList(EXAMPLE)} />
        )}
        {isLong && (
          <span class="aside">{counted(list.value.length, 'character')}: too long to edit here.</span>
        )}
      </div>
      {latest?.problem && (
        <p class="problem" role="alert">
          <b>{latest.judgement ? 'Not on the board.' : 'Not judged.'}</b> {sentence(latest.problem)}{' '}
          {canRetry.value && <Button look="link" label="Try again" onPress={judgeAgain} />}
          {line && (
            <span class="list-actions">
              {!isLong && (
                <Button
                  look="link"
                  label="Show the line"
                  onPress={() => box.current && selectLine(box.current, line)}
                />
              )}
              <Button
                look="link"
                label="Skip the line"
                onPress={() => correct({ skip: [...(corrections.value.skip ?? []), line] })}
              />
            </span>
          )}
        </p>
      )}
      {latest && <Ruling report={latest} />}
      {latest && <Reading judgement={latest.judgement} />}
    </div>
  )
}
