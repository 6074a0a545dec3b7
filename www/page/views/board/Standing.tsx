import type { JSX } from 'preact'
import type { Distance, Scene } from '../../../bridge'
import { counted, duration, numeral, RULES, sentence } from '../../../words'
import { hintsHidden } from '../../state/challenge'
import { arranging, backToProgram, held, playing, refusal, scene, showHints, stacks } from '../../state/game'
import { challenge } from '../../state/source'
import { Button } from '../Button'
import { paint } from '../palette'
import { StatusTag } from './Grounds'

type Finish = NonNullable<Scene['finish']>

const SOURCES: Record<Scene['source'], string> = {
  solution: 'The shortest solution',
  route: 'A legal route',
  program: 'The program’s moves',
  otherAnswer: 'Another answer’s moves',
  earlierRun: 'An earlier run’s moves',
  list: 'The listed moves',
  lab: 'The function’s moves',
  player: 'Your game',
}

function headline({ ahead: { moves: remaining }, cursor, position }: Scene): string {
  if (remaining > 0n && hintsHidden.value) return `${counted(cursor, 'move')} made`
  if (remaining > 0n) return `${counted(remaining, 'move')} ${remaining === 1n ? 'remains' : 'remain'}`
  if (cursor > 0n) return `Solved in ${counted(cursor, 'move')}`
  return position ? 'Already at the goal' : 'No disks, no moves'
}

function WayBack(): JSX.Element | null {
  const { review, canReturn } = scene.value
  if (review) return <Button look="link" label="Show the hints" onPress={showHints} />
  return canReturn ? <Button look="link" label="Back to the program" onPress={backToProgram} /> : null
}

/** How far there is to go, and whose moves these are. */
export function Standing(): JSX.Element {
  const text = headline(scene.value)
  return (
    <div class="standing">
      <h2 class={text.length > 20 ? 'long' : undefined}>{text}</h2>
      <StatusTag />
      <p>
        {SOURCES[scene.value.source]}
        {!challenge.value && <WayBack />}
      </p>
    </div>
  )
}

/** "The fewest" is said only of a count that a proof or a search stands behind. */
export function comparison(moves: bigint, best: Distance): string {
  const more = moves - best.moves
  if (best.isShortest) {
    return more === 0n
      ? 'the fewest possible'
      : `${numeral(more)} more than the fewest, ${numeral(best.moves)}`
  }
  if (more === 0n) return 'as few as the best route found here, which may not be the shortest'
  const difference = more > 0n ? `${numeral(more)} more` : `${numeral(-more)} fewer`
  return `${difference} than the best route found here, ${numeral(best.moves)}`
}

function Result({ finish }: { finish: Finish }): JSX.Element {
  const { moves, best, seconds } = finish
  return (
    <span class="result">
      <b>
        {counted(moves, 'move')}
        {seconds !== undefined && ` in ${duration(seconds)}`}
      </b>
      : {comparison(moves, best)}.
      {seconds === undefined && !hintsHidden.value && (
        <span class="aside"> Play from the start without hints to be scored.</span>
      )}
    </span>
  )
}

function author(): string {
  const { source } = scene.value
  if (source === 'lab') return 'function'
  return source === 'list' ? 'list' : 'program'
}

function Remark(): JSX.Element {
  const { pegs, rule, obstacle, finish, last, cursor, canAdvance } = scene.value
  const inHand = held.value === undefined ? undefined : stacks.value[held.value]?.[0]
  if (refusal.value) return <span class="refused">{sentence(refusal.value.message)}</span>
  if (inHand) {
    return (
      <span>
        <i class={`swatch ${paint(inHand)}`} />
        Disk {inHand} is in your hand. Choose a peg.
      </span>
    )
  }
  if (arranging.value) {
    return (
      <span>
        <b>Arrange the {arranging.value}.</b>{' '}
        <span class="aside">Put any top disk on any peg. It slips in by its size.</span>
      </span>
    )
  }
  if (obstacle) {
    return (
      <span class="refused">
        The {author()} stops at move {numeral(cursor + 1n)}: {sentence(obstacle.message)}
      </span>
    )
  }
  if (finish) return <Result finish={finish} />
  if (last && !canAdvance && !scene.value.review)
    return <span class="refused">The {author()}’s moves end here, short of the goal.</span>
  const help = `Drag a disk, tap two pegs, or use the keys 1 to ${pegs.length}.`
  if (!last) {
    return (
      <span>
        {rule !== 'classic' && RULES[rule]} <span class="aside help">{scene.value.position && help}</span>
      </span>
    )
  }
  return (
    <span>
      <i class={`swatch ${paint(last.disk)}`} />
      Disk {last.disk} went from {last.from} to {last.to}.
      {scene.value.source !== 'player' && !playing.value && <span class="aside help"> {help}</span>}
    </span>
  )
}

/** What has just happened, in words. It is read aloud, except while the moves play. */
export function Commentary(): JSX.Element {
  return (
    <p class="commentary" aria-live={playing.value ? 'off' : 'polite'} aria-atomic="true">
      <Remark />
    </p>
  )
}
