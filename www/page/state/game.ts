// The game lives in the core. This holds only what is in the player's hand and the play button.
import { batch, computed, effect, signal } from '@preact/signals'
import {
  type End,
  PageGame,
  type Scene,
  type SearchReport,
  type Texts,
  type Tower,
  type TowerCount,
} from '../../bridge'
import { reasonOf } from '../../words'
import { noteAttempt } from './source'
import { noteTrap } from './trap'

export const SPEEDS = [0.5, 1, 2, 4, 10, 40]
const MILLISECONDS_A_MOVE = 720

let game: PageGame
/** Presses of Best move that wait for the search. */
let hintsOwed = 0

/** Counts the changes to the game. */
export const revision = signal(0)
export const scene = computed<Scene>(() => {
  void revision.value
  return game.scene()
})
/** The end of the puzzle whose disks are being placed by hand, free of the rules. */
export const arranging = signal<End | undefined>(undefined)
/** The disks that the board shows on each peg, from the top down. */
export const stacks = computed(() =>
  scene.value.pegs.map((peg) => (arranging.value === 'goal' ? peg.goalDisks : peg.disks)),
)
/** The peg whose top disk has been picked up. */
export const held = signal<number | undefined>(undefined)
/** Why the last action was not carried out, and the disk that it tried to move. */
export const refusal = signal<{ message: string; disk?: number } | undefined>(undefined)
export const playing = signal(false)
export const speed = signal(1)
export const pace = computed(() => MILLISECONDS_A_MOVE / speed.value)

export function startGame(): void {
  game = new PageGame()
  effect(() => {
    if (!playing.value) return
    const timer = setInterval(playOneMove, pace.value)
    return () => clearInterval(timer)
  })
}

/** Pauses, puts down the held disk and changes the game. False if the core refused. */
function act(change: () => void, disk?: number): boolean {
  return batch(() => {
    hintsOwed = 0
    playing.value = false
    held.value = undefined
    refusal.value = undefined
    try {
      change()
    } catch (error) {
      noteTrap(error)
      refusal.value = { message: reasonOf(error), disk }
      return false
    }
    revision.value++
    return true
  })
}

/** An action on the timeline, which the board has to be showing. */
function play(change: () => void): boolean {
  return batch(() => {
    arranging.value = undefined
    return act(change)
  })
}

/** Reads a view's model. A signal that does so follows the game. */
export function inspect<Value>(read: (game: PageGame) => Value): Value {
  void revision.value
  return read(game)
}

/** A view's own action on the timeline. */
export const steer = (change: (game: PageGame) => void): boolean => play(() => change(game))

function playOneMove(): void {
  const { unsearched, cursor, length } = scene.value
  // At either end of the timeline, the search may yet change what the next move is.
  const mustWait = unsearched !== undefined && (cursor === 0n || cursor === length)
  batch(() => {
    playing.value = play(() => mustWait || game.advance()) && scene.value.canAdvance
  })
}

export function togglePlay(): void {
  if (playing.value) playing.value = false
  else if (scene.value.canAdvance) playOneMove()
  else playing.value = seek(0n) && scene.value.canAdvance
}

function giveHints(count: number): void {
  batch(() => {
    let owed = count
    play(() => {})
    for (; owed > 0 && !scene.value.unsearched; owed--) play(() => game.bestMove())
    hintsOwed = owed
  })
}

/** Waits for the search, if one is under way, so that the move is the best that can be had. */
export function bestMove(): void {
  giveHints(hintsOwed + 1)
}

/** Tells the game what a search found. */
export function learn(puzzle: string, report: SearchReport): void {
  game.learn(puzzle, report)
  revision.value++
  if (hintsOwed > 0) giveHints(hintsOwed)
}

export const undo = (): boolean => act(() => game.undo())
export const redo = (): boolean => act(() => game.redo())
export const seek = (move: bigint): boolean => play(() => game.seek(move < 0n ? 0n : move))
export const setDisks = (text: string): boolean => act(() => game.setDisks(text))
export const setPegs = (text: string): boolean => act(() => game.setPegs(text))
export const setRule = (rule: string): boolean => act(() => game.setRule(rule))
export const spell = (end: End, text: string): boolean => act(() => game.spell(end, text))
export const pose = (tower: Tower, isBlank: boolean): boolean => play(() => game.pose(tower, isBlank))
export const countTower = (tower: Tower): TowerCount => game.countTower(tower)
export const showHints = (): boolean => play(() => game.showHints())
export const backToProgram = (): boolean => play(() => game.backToProgram())

export function shuffle(end: End): void {
  act(() => game.shuffle(end, crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n))
}

export function arrange(end: End | undefined): void {
  act(() => {
    arranging.value = end
  })
}

export function moveDisk(from: number, to: number): void {
  const end = arranging.value
  const move = (): void => (end ? game.arrange(end, from, to) : game.moveDisk(from, to))
  if (act(move, stacks.value[from]?.[0])) noteAttempt()
}

export function pickUp(peg: number): void {
  if (act(() => game.checkPickUp(arranging.value ?? 'start', peg))) held.value = peg
}

export function putBack(): void {
  held.value = undefined
}

/** A tap or a key: picks a disk up, or puts the held one down. */
export function choosePeg(peg: number): void {
  if (held.value === undefined) pickUp(peg)
  else if (held.value === peg) putBack()
  else moveDisk(held.value, peg)
}

export function playAnswer(route: Uint8Array): void {
  playing.value = play(() => game.playAnswer(route)) && scene.value.canAdvance
}

/** Plays any answer of the run that is on the board. */
export function playOtherAnswer(route: Uint8Array): void {
  playing.value = play(() => game.playOtherAnswer(route)) && scene.value.canAdvance
}

/** Plays moves that are not the program's: a pasted list's, or the lab's. */
export function playList(route: Uint8Array): void {
  playing.value = play(() => game.playList(route)) && scene.value.canAdvance
}

/** Tells the game what the program answers, and leaves the disks where they are. */
export function offerAnswer(route: Uint8Array | undefined): void {
  game.offerAnswer(route)
  revision.value++
}

export function saveGame(texts: Texts): string {
  return game.save(texts)
}

export function saveBlankPuzzle(texts: Texts): string {
  return game.saveBlankPuzzle(texts)
}

/** Throws, and changes nothing, if the saved text is damaged. */
export function restoreGame(saved: string): Texts {
  const texts = game.restore(saved)
  play(() => {})
  return texts
}
