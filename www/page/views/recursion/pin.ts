// The solver's calls at the timeline's place, and the one among them that the user has chosen.
import { batch, computed, effect, signal } from '@preact/signals'
import type { Card, Pin, Stop } from '../../../board/core'
import { board, inspect } from '../../state/game'

interface Choice extends Pin {
  /** Whether it outlasts the call's first move. */
  holds: boolean
}

export const pin = signal<Choice | undefined>(undefined)

export const recursion = computed(() => inspect((game) => game.recursion(pin.value)))

/** The level of the stack that the board shows. */
export const shownDepth = computed(() => recursion.value.pinned ?? recursion.value.levels.length - 1)

effect(() => {
  if (!pin.value) return
  const { pinned, made } = recursion.value
  if (pinned === undefined || (!pin.value.holds && made !== pin.value.before)) release()
})

export function release(): void {
  pin.value = undefined
}

function go(made: bigint, next: Choice | undefined): void {
  batch(() => {
    board.steer({ seekInPlan: made })
    pin.value = next
  })
}

/** Goes to the start of a call and holds it on the board, or makes a single move. */
export function choose({ isCall, depth, before }: Card): void {
  if (isCall) go(before, { depth, before, holds: true })
  else go(before + 1n, undefined)
}

export function walkTo({ made, entering }: Stop): void {
  go(made, entering === undefined ? undefined : { depth: entering, before: made, holds: false })
}
