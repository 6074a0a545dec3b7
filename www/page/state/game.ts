// The page's own board, and what ties it to the rest of the page.
import type { Route, Texts } from '../../board/core'
import { BoardStore } from '../../board/store'
import { engineHasArrived } from '../../runners/engine'
import { searchBriefly } from './briefSearch'
import { challenge, noteAttempt } from './source'
import { noteTrap } from './trap'

export const board = new BoardStore({
  forbidsHints: challenge,
  search: searchBriefly,
  onMove: noteAttempt,
  onTrap: noteTrap,
})

export const { scene, playing, inspect, seek } = board

export const saveGame = (texts: Texts): string => inspect((game) => game.save(texts))

/** Tells the game what the program answers, and leaves the disks where they are. */
export const offerAnswer = (route: Route | undefined): void => board.tell({ offerAnswer: route })

/** For work that starts now: tells later whether the player began a game while the engine was on its way. */
export function watchForPlay(): () => boolean {
  const mustWait = !engineHasArrived.peek()
  const { position } = scene.peek()
  return () => mustWait && scene.peek().position !== position
}

/** Plays the answer of a run that starts now, unless that would replace such a game. */
export function awaitAnswer(): (route: Route) => void {
  const hasPlayed = watchForPlay()
  return (route) => {
    if (hasPlayed()) offerAnswer(route)
    else board.play({ playAnswer: route })
  }
}
