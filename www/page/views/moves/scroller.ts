// A browser cannot make a box 2^64 rows tall. So the box holds a window of rows, which starts at `base`:
// a small scroll moves within the window, and a drag of the scroll bar moves the window in proportion.
import { useSignal } from '@preact/signals'
import type { RefObject } from 'preact'

const MOST_ROWS_IN_THE_BOX = 100_000n
/** A longer scroll than this many rows at once is a drag of the scroll bar. */
const LONGEST_GLIDE = 100
/** The rows that are kept between the view and an end of the window, unless the list ends there too. */
const CUSHION = 50

interface Scroller {
  /** How many rows the box is tall. */
  slots: number
  /** The first row in view, and its place in the box. */
  first: bigint
  slot: number
  onScroll(): void
  reveal(row: bigint): void
}

const clamp = (value: bigint, least: bigint, most: bigint): bigint =>
  value < least ? least : value > most ? most : value

export function useScroller(box: RefObject<HTMLElement | null>, rows: bigint, rowHeight: number): Scroller {
  const place = useSignal({ base: 0n, top: 0 })
  const slots = Number(clamp(rows, 0n, MOST_ROWS_IN_THE_BOX))
  const lastBase = rows - BigInt(slots)
  const lastTop = (): number => Math.max(0, slots * rowHeight - (box.current?.clientHeight ?? 0))

  /** Brings a row to the top, with the scroll bar as far along as the row is. */
  const start = (row: bigint): void => {
    if (!box.current) return
    const lastSlot = Math.ceil(lastTop() / rowHeight)
    const proportional = Number((row * BigInt(slots)) / rows)
    const wanted = Math.max(CUSHION, Math.min(lastSlot - CUSHION, proportional))
    const base = clamp(row - BigInt(wanted), 0n, lastBase)
    box.current.scrollTop = Number(row - base) * rowHeight
    place.value = { base, top: box.current.scrollTop }
  }

  const onScroll = (): void => {
    const [top, before] = [box.current?.scrollTop ?? 0, place.peek()]
    if (Math.abs(top - before.top) > LONGEST_GLIDE * rowHeight) {
      const share = lastTop() - top < 1 ? lastTop() : top
      place.value = { base: (lastBase * BigInt(Math.round(share))) / BigInt(Math.round(lastTop()) || 1), top }
    } else if ((top < 1 && before.base > 0n) || (lastTop() - top < 1 && before.base < lastBase)) {
      start(before.base + BigInt(Math.floor(top / rowHeight)))
    } else {
      place.value = { base: before.base, top }
    }
  }

  const reveal = (row: bigint): void => {
    const { base, top } = place.peek()
    const inView = Math.floor((box.current?.clientHeight ?? 0) / rowHeight)
    const below = row - base - BigInt(Math.ceil(top / rowHeight))
    if (base <= lastBase && below >= 0n && below < inView - 1) return
    // The next row along scrolls into view. Any other lands in the middle.
    const above = below >= -1n && below <= inView ? (below < 0n ? 0 : inView - 2) : inView >> 1
    start(clamp(row - BigInt(Math.max(0, above)), 0n, rows))
  }

  const slot = Math.min(Math.floor(place.value.top / rowHeight), slots - 1)
  const first = clamp(place.value.base, 0n, lastBase) + BigInt(Math.max(0, slot))
  return { slots, first, slot, onScroll, reveal }
}
