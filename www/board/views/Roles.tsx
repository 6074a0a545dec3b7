// The marks of a call on the board: each peg's role, and the place where its tower is to stand.

import type { JSX } from 'preact'
import { useBoard } from '../context'
import type { Carry, Peg } from '../core'
import type { Geometry } from './geometry'

export type Role = 'source' | 'spare' | 'target'

export function roleOf(peg: Peg, { source, target, spares }: Carry): Role | undefined {
  return peg === source ? 'source' : peg === target ? 'target' : spares.includes(peg) ? 'spare' : undefined
}

export function isCarried(disk: number, { smallest, largest }: Carry): boolean {
  return smallest <= disk && disk <= largest
}

/** The outline of the carried tower, on the larger disks of its target. */
function silhouette(
  { smallest, largest }: Carry,
  target: number,
  stacks: number[][],
  geometry: Geometry,
): string {
  const { pegX, slotY, diskWidth, thickness } = geometry
  const base = stacks[target]?.filter((disk) => disk > largest).length ?? 0
  const side = (sign: number): string[] =>
    Array.from({ length: largest - smallest + 1 }, (_, level) => {
      const [x, y] = [pegX(target) + (sign * diskWidth(largest - level)) / 2, slotY(base + level)]
      return [`${x},${y + thickness / 2}`, `${x},${y - thickness / 2}`]
    }).flat()
  return [...side(-1), ...side(1).reverse()].join(' ')
}

export function Roles({ carry, geometry }: { carry: Carry; geometry: Geometry }): JSX.Element {
  const { source, target, spares } = carry
  const { scene, stacks } = useBoard()
  const placeOf = (peg: Peg): number => scene.value.pegs.findIndex(({ letter }) => letter === peg)
  const top = `max(0px, ${geometry.floor - geometry.rodHeight}px - 1.8em)`
  const hasArrived = stacks.value.every(
    (stack, place) => place === placeOf(target) || !stack.some((disk) => isCarried(disk, carry)),
  )
  // A flag keeps its element from call to call, so that it is seen to change pegs.
  return (
    <div class="roles" aria-hidden="true">
      <svg aria-hidden="true">
        {!hasArrived && <polygon points={silhouette(carry, placeOf(target), stacks.value, geometry)} />}
      </svg>
      {[source, target, ...spares].map((peg, place) => (
        <span
          key={place}
          class={`role role-${roleOf(peg, carry)}`}
          style={{
            top,
            translate: `calc(${geometry.pegX(placeOf(peg))}px - 50%)`,
            '--column': `${geometry.column}px`,
          }}
        >
          {roleOf(peg, carry)}
        </span>
      ))}
    </div>
  )
}
