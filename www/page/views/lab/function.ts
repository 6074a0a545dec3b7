// The lab's function, and its form in a link: `lab-1-DISKS-BASE-LINE-LINE-LINE`, then `-mendN` for a task.

export const ROLES = ['source', 'goal', 'spare'] as const
export type Role = (typeof ROLES)[number]

export const DISKS = [1, 2, 3, 4, 5, 6]

/** Each base case, with its Python. */
export const BASES = {
  zero: { label: 'no disks: return', code: ['if n == 0: return'] },
  one: {
    label: 'one disk: move it, return',
    code: ['if n == 1:', '    move(n, source, goal)', '    return'],
  },
  silent: { label: 'one disk: just return', code: ['if n == 1: return'] },
  loud: { label: 'no disks: move, return', code: ['if n == 0:', '    move(n, source, goal)', '    return'] },
  through: {
    label: 'one disk: move it, go on',
    code: ['if n == 0: return', 'if n == 1: move(n, source, goal)'],
  },
  none: { label: 'none', code: [] },
}
export type Base = keyof typeof BASES

export interface Line {
  /** Three for a recursive call, and two for the move. */
  roles: Role[]
  isOn: boolean
}

export interface LabFunction {
  disks: number
  base: Base
  lines: Line[]
  /** The task that it came from, from 1. */
  task?: number
}

const LETTERS = 'sgp'
const FORM = /^lab-1-([1-6])-([a-z]+)((?:-x?[sgp]{2,3}){3})(?:-mend(\d))?$/

export const RIGHT = 'lab-1-3-zero-spg-sg-pgs'

/** Broken functions to mend, the easiest first. */
export const TASKS = [
  'lab-1-3-zero-sgp-sg-pgs',
  'lab-1-3-zero-sg-spg-pgs',
  'lab-1-3-none-spg-sg-pgs',
  'lab-1-3-zero-spg-sg-psg',
  'lab-1-3-silent-spg-sg-pgs',
  'lab-1-4-through-spg-sp-gps',
].map((code, index) => `${code}-mend${index + 1}`)

export function readFunction(code: string): LabFunction | undefined {
  const [, disks, base, lines, task] = FORM.exec(code) ?? []
  if (!base || !lines || !Object.hasOwn(BASES, base)) return undefined
  const line = (text: string): Line => ({
    roles: [...text].flatMap((letter) => ROLES[LETTERS.indexOf(letter)] ?? []),
    isOn: !text.startsWith('x'),
  })
  return {
    disks: Number(disks),
    base: base as Base,
    lines: lines.slice(1).split('-').map(line),
    task: Number(task) || undefined,
  }
}

export function spellFunction({ disks, base, lines, task }: LabFunction): string {
  const line = ({ roles, isOn }: Line): string =>
    (isOn ? '' : 'x') + roles.map((role) => LETTERS[ROLES.indexOf(role)]).join('')
  return ['lab-1', disks, base, ...lines.map(line), ...(task ? [`mend${task}`] : [])].join('-')
}

/** A role that the line passes already changes places with the one that it replaces. */
export function withRole(line: Line, place: number, role: Role): Line {
  const old = line.roles[place] ?? role
  return { ...line, roles: line.roles.map((it, at) => (at === place ? role : it === role ? old : it)) }
}
