import type { JSX } from 'preact'
import { paint } from '../../widgets/palette'
import { useBoard } from '../context'
import { measure } from './geometry'

const HEIGHT = 56
const THICKEST = 14
const THINNEST_WITH_A_NUMBER = 11

/** A goal that is no tower, drawn small with each stack under its peg. The pegs' names speak it. */
export function GoalStrip({ width }: { width: number }): JSX.Element {
  const { pegs, position } = useBoard().scene.value
  const { pegX, diskWidth } = measure(width, HEIGHT, pegs.length, position.length)
  const tallest = Math.max(...pegs.map(({ goalDisks }) => goalDisks.length))
  const thickness = Math.min(THICKEST, HEIGHT / tallest)
  const floor = thickness * tallest
  return (
    <div class="goal-strip" aria-hidden="true">
      <svg width={width} height={floor} aria-hidden="true">
        {pegs.flatMap(({ goalDisks }, peg) =>
          goalDisks.map((disk, depth) => {
            const top = floor - (goalDisks.length - depth) * thickness
            const size = diskWidth(disk) * 0.8
            return (
              <g key={disk} class={paint(disk)}>
                <rect
                  x={pegX(peg) - size / 2}
                  y={top}
                  width={size}
                  height={thickness * 0.92}
                  rx={thickness * 0.4}
                />
                {thickness >= THINNEST_WITH_A_NUMBER && (
                  <text x={pegX(peg)} y={top + thickness * 0.46}>
                    {disk}
                  </text>
                )}
              </g>
            )
          }),
        )}
      </svg>
      <p class="caption">The goal</p>
    </div>
  )
}
