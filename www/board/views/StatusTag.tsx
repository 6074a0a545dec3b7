import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { Icon } from '../../widgets/Icon'
import { useBoard } from '../context'
import type { Distance, Scene } from '../core'
import type { BoardStore } from '../store'

/** An element of the host's that says more. Where the counters take its room, the tag opens it. */
export interface Details {
  id: string
  isOpen: Signal<boolean>
}

/** Once the game is over, the count that matters is the best from the start. */
export function countOnShow({ finish, ahead }: Scene): Distance {
  return finish?.best ?? ahead
}

export function isCountSecret({ hintsHidden, scene }: BoardStore): boolean {
  return hintsHidden.value && !scene.value.finish
}

/** What is known of the count on show. */
export function StatusTag({ details }: { details: Details | undefined }): JSX.Element | null {
  const board = useBoard()
  const { scene } = board
  const { status, isShortest, moves, explanation } = countOnShow(scene.value)
  if (moves === 0n || isCountSecret(board)) return null
  const shared = {
    class: `status ${isShortest ? 'status-sure' : 'status-open'}`,
    'data-status': status,
    title: explanation,
  }
  const label = (
    <>
      {isShortest && <Icon name="tick" />}
      {status}
    </>
  )
  if (!details || !scene.value.hasCounters) return <span {...shared}>{label}</span>
  const toggle = (): void => {
    details.isOpen.value = !details.isOpen.value
  }
  return (
    <button
      type="button"
      {...shared}
      aria-expanded={details.isOpen.value}
      aria-controls={details.id}
      onClick={toggle}
    >
      {label}
    </button>
  )
}
