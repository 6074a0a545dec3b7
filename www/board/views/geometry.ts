export interface Point {
  x: number
  y: number
}

/** The board's measurements in pixels, from its top left corner. A disk is placed by its centre. */
export interface Geometry {
  column: number
  thickness: number
  /** The top of the plinth. */
  floor: number
  rodHeight: number
  rodWidth: number
  /** The height at which a disk clears the rods. */
  cruise: number
  pegX(peg: number): number
  /** The place of a peg's column, as a style. */
  columnOf(peg: number): Record<string, string>
  pegAt(x: number): number
  slotY(level: number): number
  diskWidth(disk: number): number
}

export const PLINTH_HEIGHT = 36

export function measure(width: number, height: number, pegs: number, disks: number): Geometry {
  const margin = width * 0.03
  const column = (width - 2 * margin) / pegs
  const floor = height - PLINTH_HEIGHT
  // Above the tower there is room for the tip of its rod and for one disk in flight.
  const room = Math.min(Math.max(column * 0.24, 15), Math.max(36, height / 10), (floor - 24) / (disks + 1.3))
  const thickness = room > 6 ? Math.floor(room) : room
  const rodHeight = Math.min(floor - thickness - 10, Math.max(disks + 1.5, 4.5) * thickness + 12)
  const widest = column * Math.min(0.94, 0.58 + disks * 0.09)
  const narrowest = Math.max(Math.min(20, column * 0.3), column * Math.max(0.1, 0.42 - disks * 0.022))
  return {
    column,
    thickness,
    floor,
    rodHeight,
    rodWidth: 2 * Math.round(Math.min(6, narrowest * 0.25)),
    cruise: floor - rodHeight - thickness / 2 - 5,
    pegX: (peg) => margin + (peg + 0.5) * column,
    columnOf: (peg) => ({ left: `${margin + peg * column}px`, width: `${column}px` }),
    pegAt: (x) => Math.max(0, Math.min(pegs - 1, Math.floor((x - margin) / column))),
    slotY: (level) => floor - (level + 0.5) * thickness,
    diskWidth: (disk) => narrowest + ((widest - narrowest) * (disk - 1)) / Math.max(1, disks - 1),
  }
}
