// Where each point of the graph falls on the screen.
import type { Drawing } from '../../../board/core'

export type Point = [number, number]

export interface Camera {
  /** In pixels, in the order of the drawing's points. */
  points: Point[]
  /** The length in pixels of a move of the smallest disk. */
  spacing: number
  /** Half way down the whole drawing. */
  middle: number
  isInSight(point: Point, margin: number): boolean
}

const MARGIN = 30

function middleAndSpan(values: number[]): Point {
  const [least, most] = [Math.min(...values), Math.max(...values)]
  return [(least + most) / 2, most - least]
}

/** Fits the whole drawing into a box, or with a `zoom` above 1, looks closer at one point. */
export function aim(drawing: Drawing, width: number, height: number, zoom: number, focus: number): Camera {
  const [midX, spanX] = middleAndSpan(drawing.points.map(([x]) => x))
  const [midY, spanY] = middleAndSpan(drawing.points.map(([, y]) => y))
  const scale =
    zoom * Math.max(0, Math.min((width - 2 * MARGIN) / (spanX || 1), (height - 2 * MARGIN) / (spanY || 1)))
  const [focusX, focusY] = drawing.points[focus] ?? [0, 0]
  // The camera stops at the drawing's edge, so that no room is spent on what lies beyond.
  const centre = (wanted: number, middle: number, span: number, room: number): number => {
    const play = Math.max(0, span - (room - 2 * MARGIN) / (scale || 1)) / 2
    return Math.max(middle - play, Math.min(middle + play, wanted))
  }
  const [centreX, centreY] = [centre(focusX, midX, spanX, width), centre(focusY, midY, spanY, height)]
  const tenths = (value: number): number => Math.round(value * 10) / 10
  const points = drawing.points.map(
    ([x, y]): Point => [
      tenths(width / 2 + (x - centreX) * scale),
      tenths(height / 2 + (y - centreY) * scale),
    ],
  )
  const [one, other] = points
  return {
    points,
    middle: height / 2 + (midY - centreY) * scale,
    spacing: one && other ? distance(one, other) : width,
    isInSight: ([x, y], margin) => x > -margin && x < width + margin && y > -margin && y < height + margin,
  }
}

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY)
}

/** The index of the point that is nearest to a spot, unless none is within reach. */
export function nearest({ points }: Camera, spot: Point, reach: number): number | undefined {
  let [found, least] = [undefined as number | undefined, reach]
  points.forEach((point, index) => {
    const apart = distance(point, spot)
    if (apart < least) [found, least] = [index, apart]
  })
  return found
}
