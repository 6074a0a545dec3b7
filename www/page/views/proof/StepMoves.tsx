import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Icon } from '../../../widgets/Icon'
import { numeral } from '../../../words'
import { scene } from '../../state/game'
import { stretch } from '../../state/spotlight'
import { chooseStep, isFollowing, type MoveRange } from './link'

interface Props {
  path: number[]
  moves: MoveRange
  isMarked: boolean
  /** Whether the step makes the latest move itself. */
  isMaker: boolean
}

export function StepMoves({ path, moves, isMarked, isMaker }: Props): JSX.Element {
  const line = useRef<HTMLParagraphElement>(null)
  const isSought = isMaker && isFollowing.value
  useEffect(() => {
    if (!isSought) return
    for (const part of [line.current, line.current?.previousElementSibling])
      part?.scrollIntoView({ block: 'nearest' })
  }, [isSought])
  const { start: from, end: to } = moves
  const label = to - from === 1 ? `move ${numeral(to)}` : `moves ${numeral(from + 1)} to ${numeral(to)}`
  return (
    <p class="step-moves" ref={line}>
      <button
        type="button"
        aria-label={`Play ${label}`}
        aria-pressed={stretch.value?.owner === path.join()}
        onClick={() => chooseStep(path, moves)}
      >
        <Icon name="play" />
        {label}
      </button>
      {isMarked && (
        <b>
          {isMaker ? 'makes' : 'holds'} move {numeral(scene.value.cursor)}
        </b>
      )}
    </p>
  )
}
