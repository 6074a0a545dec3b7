import { type Signal, useSignal } from '@preact/signals'
import { useRef } from 'preact/hooks'
import { useBoard } from '../context'
import type { Geometry, Point } from './geometry'

/** A press that travels fewer pixels than this is a tap. */
const TAP_SLACK = 7

interface Drag {
  /** Where the dragged disk is, on the board. */
  pointer: Signal<Point | undefined>
  onPointerDown(event: PointerEvent, peg: number): void
  onPointerMove(event: PointerEvent): void
  onPointerUp(event: PointerEvent): void
  onPointerCancel(): void
  onClick(event: MouseEvent, peg: number): void
}

/** Dragging and tapping on the peg buttons. `locate` gives an event's place on the board. */
export function useDrag(geometry: Geometry, locate: (event: PointerEvent) => Point): Drag {
  const board = useBoard()
  const { scene, stacks } = board
  const pointer = useSignal<Point | undefined>(undefined)
  const press = useRef<(Point & { peg: number }) | undefined>(undefined)
  const dragged = useRef(false)
  const release = (): void => {
    press.current = undefined
    pointer.value = undefined
  }
  return {
    pointer,
    onPointerDown(event, peg) {
      if (!event.isPrimary || event.button !== 0) return
      dragged.current = false
      if (!stacks.value[peg]?.length) return
      press.current = { ...locate(event), peg }
      if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId)
    },
    onPointerMove(event) {
      const start = press.current
      if (!start || !event.isPrimary) return
      const now = locate(event)
      if (!dragged.current) {
        if (Math.hypot(now.x - start.x, now.y - start.y) < TAP_SLACK) return
        dragged.current = true
        board.pickUp(start.peg)
      }
      pointer.value = {
        x: Math.max(geometry.pegX(-0.3), Math.min(now.x, geometry.pegX(scene.value.pegs.length - 0.7))),
        y: Math.max(-20, Math.min(now.y, geometry.slotY(0))),
      }
    },
    onPointerUp(event) {
      if (!event.isPrimary) return
      if (pointer.value) board.putDown(geometry.pegAt(locate(event).x))
      release()
    },
    onPointerCancel() {
      if (pointer.value) board.putBack()
      release()
    },
    onClick(event, peg) {
      // The click that ends a drag is not a tap. One from the keyboard has no `detail`.
      if (!dragged.current || event.detail === 0) board.choosePeg(peg)
    },
  }
}
