// A challenge is a link that opens with the hints hidden. Sharing it again sends the attempt back.
import { inspect, saveGame } from './game'
import { texts } from './source'

/** The way from the disks to the goal, with no moves. The program stays out, since it may be the solution. */
export function savePuzzleAsChallenge(): string {
  const bare = { program: '', query: undefined, notation: undefined }
  return inspect((game) => game.saveBlankPuzzle({ ...bare, view: 'challenge', challenge: true }))
}

/** The open view as it stands, for one that sets a task of its own. */
export function saveViewAsChallenge(): string {
  return saveGame({ ...texts.value, challenge: true })
}
