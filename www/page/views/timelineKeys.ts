import { scene, seek } from '../state/game'

/** Moves along the timeline, for a control that stands for it. `forward` is the arrow that goes on. */
export function seekByKey(event: KeyboardEvent, forward: 'ArrowUp' | 'ArrowDown', page: number): void {
  const { cursor, length } = scene.value
  const down = forward === 'ArrowDown' ? 1n : -1n
  const places: Record<string, bigint> = {
    ArrowLeft: cursor - 1n,
    ArrowRight: cursor + 1n,
    ArrowUp: cursor - down,
    ArrowDown: cursor + down,
    PageUp: cursor - down * BigInt(page),
    PageDown: cursor + down * BigInt(page),
    Home: 0n,
    End: length,
  }
  const place = places[event.key]
  if (place === undefined || event.altKey) return
  event.preventDefault()
  seek(place)
}
