import type { JSX } from 'preact'
import { numeral } from '../../../words'
import { MOST_DISKS_PLOTTED, PEG_COUNTS, towerCount } from '../../state/towers'

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 350, 22, 232]
/** The axis ends at this power of ten, and the three-peg line leaves by the top. */
const DECADES = 3.25
const DISKS = Array.from({ length: MOST_DISKS_PLOTTED }, (_, index) => index + 1)

const xOf = (disks: number): number => LEFT + ((RIGHT - LEFT) * disks) / MOST_DISKS_PLOTTED
const yOf = (moves: number): number => BOTTOM - ((BOTTOM - TOP) * Math.log10(moves)) / DECADES

function Line({ pegs }: { pegs: number }): JSX.Element {
  const points = DISKS.map((disks) => {
    const { moves, status } = towerCount(pegs, disks).best
    return { x: xOf(disks), y: yOf(Number(moves)), status }
  }).filter(({ y }) => y >= TOP)
  const end = points.at(-1) ?? { x: 0, y: 0 }
  return (
    <g>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {points.map((point) => (
        <Dot key={point.x} {...point} />
      ))}
      <text x={end.x + 8} y={end.y + 4}>
        {pegs} pegs
      </text>
    </g>
  )
}

function Dot({ x, y, status }: { x: number; y: number; status: string }): JSX.Element {
  if (status === 'searched') return <rect class={status} x={x - 2.75} y={y - 2.75} width="5.5" height="5.5" />
  return <circle class={status} cx={x} cy={y} r="2.5" />
}

export function GrowthPlot(): JSX.Element {
  return (
    <figure class="plot">
      <svg
        viewBox="0 0 400 266"
        role="img"
        aria-label="Moves against disks, for each number of pegs. The table below has the numbers."
      >
        {[1, 10, 100, 1000].map((moves) => (
          <g key={moves} class="axis">
            <path d={`M${LEFT} ${yOf(moves)}H${RIGHT}`} />
            <text x={LEFT - 6} y={yOf(moves) + 4} text-anchor="end">
              {numeral(moves)}
            </text>
          </g>
        ))}
        <g class="axis" text-anchor="middle">
          {[1, 8, 16, 24, 32].map((disks) => (
            <text key={disks} x={xOf(disks)} y={BOTTOM + 17}>
              {disks}
            </text>
          ))}
          <text x={xOf(MOST_DISKS_PLOTTED / 2)} y={BOTTOM + 31}>
            disks
          </text>
          <text x={LEFT - 20} y={TOP - 4}>
            moves
          </text>
        </g>
        {PEG_COUNTS.map((pegs) => (
          <Line key={pegs} pegs={pegs} />
        ))}
        {['proved', 'searched', 'conjectured'].map((status, row) => (
          <g key={status}>
            <Dot x={RIGHT - 72} y={184 + 16 * row} status={status} />
            <text x={RIGHT - 63} y={188 + 16 * row}>
              {status}
            </text>
          </g>
        ))}
      </svg>
      <figcaption class="aside">
        The scale of moves grows tenfold at each step, so steady doubling makes a straight line.
      </figcaption>
    </figure>
  )
}
