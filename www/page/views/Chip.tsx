import type { JSX } from 'preact'
import { paint } from '../../widgets/palette'

/** A disk, or the run of disks from `smallest` up to it, in its own colour. */
export function Chip({ disk, smallest = disk }: { disk: number; smallest?: number }): JSX.Element {
  return <span class={`chip ${paint(disk)}`}>{smallest < disk ? `${smallest}–${disk}` : disk}</span>
}
