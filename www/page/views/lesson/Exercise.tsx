import { useSignal } from '@preact/signals'
import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact'
import { useEffect } from 'preact/hooks'
import { type Exercise, type Mark, markExercise, type Tower } from '../../../board/core'
import { Button } from '../../../widgets/Button'
import { Icon } from '../../../widgets/Icon'
import { board, inspect, scene } from '../../state/game'
import { done, noteDone } from '../../state/lesson'
import { verdict } from '../challenge/ChallengePanel'
import { revealBoard } from './Show'

interface Props {
  /** What is done is remembered by this. */
  name: string
  children: ComponentChildren
}

function Card({ name, mark, children }: Props & { mark: Partial<Mark> }): JSX.Element {
  const { isRight, remark } = mark
  useEffect(() => {
    if (isRight) noteDone(name)
  }, [isRight])
  return (
    <div class="exercise" data-exercise={name}>
      <h3>
        Exercise
        {done.value.has(name) && (
          <span class="status status-sure">
            <Icon name="tick" />
            done
          </span>
        )}
      </h3>
      {children}
      <p class="mark" role="status">
        {isRight !== undefined && (
          <b class={isRight ? 'right' : 'wrong'}>{isRight ? 'Right. ' : 'Not yet. '}</b>
        )}
        {remark}
      </p>
    </div>
  )
}

interface QuestionProps extends Props {
  exercise: Exercise
  /** Said once the answer is right. */
  moral?: string
}

/** An answer to type, which the core marks. */
export function Question({ name, exercise, moral = '', children }: QuestionProps): JSX.Element {
  const mark = useSignal<Partial<Mark>>({})
  const check = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault()
    const { isRight, remark } = markExercise(
      exercise,
      String(new FormData(event.currentTarget).get('answer')),
    )
    mark.value = { isRight, remark: isRight ? `${remark} ${moral}` : remark }
  }
  return (
    <Card name={name} mark={mark.value}>
      <form onSubmit={check}>
        <label for={`answer-${name}`}>{children}</label>
        <div class="actions">
          <input id={`answer-${name}`} name="answer" autocomplete="off" spellcheck={false} maxLength={60} />
          <button type="submit" class="button button-plain">
            Check my answer
          </button>
        </div>
      </form>
    </Card>
  )
}

/** A tower to carry by hand, in the fewest moves and with the hints hidden. */
export function Task({ name, tower, children }: Props & { tower: Tower }): JSX.Element {
  const { review } = scene.value
  const attempt = review?.puzzle === inspect((game) => game.countTower(tower)).puzzle ? review : undefined
  const isRight = attempt?.best && attempt.moves === attempt.best.moves
  // The board announces each move, so only the outcome is said here.
  const remark = attempt && (attempt.best ? verdict(attempt) : 'It is on the board. Make your moves there.')
  return (
    <Card name={name} mark={{ isRight, remark }}>
      <p>{children}</p>
      <div class="actions">
        <Button
          label={attempt ? 'Start again' : 'Put it on the board'}
          onPress={() => board.steer({ pose: { tower, isBlank: true } }) && revealBoard()}
        />
      </div>
    </Card>
  )
}
