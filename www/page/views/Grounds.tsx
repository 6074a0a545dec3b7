// What a count rests on, and the search that could settle it.
import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Distance } from '../../board/core'
import { countOnShow, isCountSecret } from '../../board/views/StatusTag'
import { Button } from '../../widgets/Button'
import { counted, numeral } from '../../words'
import { board, scene } from '../state/game'
import { type Settling, settle, settling, stopSettling } from '../state/search'

const STATUSES: Record<Distance['status'], string> = {
  proved: 'Proved shortest.',
  searched: 'Shortest, by search.',
  conjectured: 'Conjectured shortest.',
  legal: 'Legal, and not known to be shortest.',
}

const FIRST_TRY = { label: 'Try to settle it', hint: 'Search for longer' }
const MORE_MEMORY = { label: 'Keep going', hint: 'Search again with more memory, which a phone may not have' }

/** Where the counters take the room, the sentence waits until it is asked for. */
export const grounds = { id: 'grounds', isOpen: signal(false) }

function Headway({ search, most }: { search: Settling; most: bigint | undefined }): JSX.Element {
  const { lowerBound, seconds } = search
  return (
    <span class="headway">
      <progress
        aria-label="Lengths ruled out"
        max={Number(most ?? 1)}
        {...(most && lowerBound !== undefined ? { value: Number(lowerBound) } : {})}
      />
      <span class="aside">
        {most ? 'Searching' : 'Searching an earlier position'}, {Math.floor(seconds)} s
        {lowerBound !== undefined && `: at least ${counted(lowerBound, 'move')}`}
      </span>
    </span>
  )
}

export function Grounds(): JSX.Element | null {
  const { hasCounters, unsettled, unsearched, finish } = scene.value
  const { status, explanation, moves, lowerBound } = countOnShow(scene.value)
  const search = settling.value
  const isRunning = search !== undefined && !search.ending
  const isAboutThis = search?.puzzle === unsettled
  const offer = isAboutThis && search?.wantsMemory ? MORE_MEMORY : FIRST_TRY
  const section = useRef<HTMLElement>(null)
  const start = async (): Promise<void> => {
    await settle()
    // Success takes the button away, and the keyboard's place with it.
    if (section.current?.contains(document.activeElement) && !scene.value.unsettled) section.current.focus()
  }
  if (isCountSecret(board)) return null
  const isShown = moves > 0n && (!hasCounters || grounds.isOpen.value)
  return (
    <section
      id={grounds.id}
      class="grounds"
      aria-label="Status"
      tabIndex={-1}
      ref={section}
      hidden={!isShown && !isRunning}
    >
      <p aria-live={search ? 'polite' : 'off'}>
        <b>
          {finish && `${counted(moves, 'move')} from the start. `}
          {STATUSES[status]}
        </b>{' '}
        {explanation}
        {isAboutThis && search?.ending && ` ${search.ending}`}
        {lowerBound !== undefined && (
          <b>
            {' '}
            A shortest route has from {numeral(lowerBound)} to {counted(moves, 'move')}.
          </b>
        )}
      </p>
      {(unsettled || isRunning) && (
        <div class="settle">
          <Button
            icon={isRunning ? 'stop' : undefined}
            label={isRunning ? 'Stop' : offer.label}
            hint={isRunning ? 'Stop the search' : offer.hint}
            onPress={isRunning ? stopSettling : start}
          />
          {isRunning && <Headway search={search} most={isAboutThis ? moves : undefined} />}
          {!isRunning && unsearched && <span class="aside brief-search">Looking for a shorter route…</span>}
        </div>
      )}
    </section>
  )
}
