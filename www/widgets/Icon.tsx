import type { JSX } from 'preact'

const STROKES = {
  undo: 'M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8',
  redo: 'm13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4',
  start: 'M5 5v10m10-10-5 5 5 5',
  next: 'm8 5 5 5-5 5',
  play: 'M7 4.5v11l9-5.5z',
  pause: 'M6 5h2v10H6zm6 0h2v10h-2z',
  stop: 'M6 6h8v8H6z',
  minus: 'M5 10h10',
  plus: 'M5 10h10m-5-5v10',
  close: 'm5 5 10 10m0-10L5 15',
  tick: 'm4.5 10.5 4 4 7-9',
  shuffle: 'M3 6h2c5 0 4 8 9 8h3M3 14h2c5 0 4-8 9-8h3m-2.5-2.5L17 6l-2.5 2.5m0 3L17 14l-2.5 2.5',
  share: 'M10 12V3M6.5 6.5 10 3l3.5 3.5M4 11v4a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2v-4',
}

export type IconName = keyof typeof STROKES

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  )
}
