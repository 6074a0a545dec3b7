const COLOURS = 9

/** The class that gives an element a disk's colour, which is the same in every view. */
export function paint(disk: number): string {
  return `paint-${((disk - 1) % COLOURS) + 1}`
}
