// The solver's calls at the timeline's place, and the one among them that the user has chosen.
import { batch, computed, effect, signal } from '@preact/signals'
import type { Card, Stop } from '../../../bridge'
import { inspect, steer } from '../../state/game'

interface Pin {
  depth: number
  before: bigint
  /** Whether it outlasts the call's first move. */
  holds: boolean
}

export const pin = signal<Pin | undefined>(undefined)

export const recursion = computed(() =>
  inspect((game) => game.recursion(pin.value?.depth, pin.value?.before ?? 0n)),
)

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

function go(made: bigint, next: Pin | undefined): void {
  batch(() => {
    steer((game) => game.seekInPlan(made))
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
