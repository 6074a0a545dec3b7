// What the lab's menus offer, and how each choice reads in Python.
import { type BaseCase, type LabLine, labMenu, type Role } from '../../../board/core'

const menu = labMenu()

export const { right: RIGHT, tasks: TASKS } = menu
export const DISKS = Array.from({ length: menu.mostDisks }, (_, index) => index + 1)
export const ROLES: Role[] = ['source', 'goal', 'spare']

/** Each base case, with its Python. */
export const BASES: Record<BaseCase, { label: string; code: string[] }> = {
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

/** A role that the line passes already changes places with the one that it replaces. */
export function withRole(line: LabLine, place: number, role: Role): LabLine {
  const old = line.roles[place] ?? role
  return { ...line, roles: line.roles.map((it, at) => (at === place ? role : it === role ? old : it)) }
}
