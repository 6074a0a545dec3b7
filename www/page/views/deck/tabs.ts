import type { ComponentType } from 'preact'
import { ChallengePanel } from '../challenge/ChallengePanel'
import { ProofPanel } from '../proof/ProofPanel'
import { lazy } from './lazy'

export interface Tab {
  /** Its link is `#view=NAME`. `NAME-ANYTHING` opens it too, for a view with pages of its own. */
  name: string
  label: string
  Panel: ComponentType
  /** On a wide screen a view opens beside the board, unless it needs the program there. */
  needsProgram?: boolean
  /** A challenge shows its own view in place of every other, unless that one sets a task itself. */
  setsTasks?: boolean
}

/** The view of the opening screen. */
export const firstTab: Tab = { name: 'proof', label: 'Proof', Panel: ProofPanel, needsProgram: true }

export const challengeTab: Tab = { name: 'challenge', label: 'Challenge', Panel: ChallengePanel }

// biome-ignore format: a tab to a line
export const tabs: Tab[] = [
  firstTab,
  { name: 'calls', label: 'Calls', Panel: lazy(async () => (await import('../calls/CallsPanel')).CallsPanel), needsProgram: true },
  { name: 'recursion', label: 'Recursion', Panel: lazy(async () => (await import('../recursion/RecursionPanel')).RecursionPanel) },
  { name: 'counters', label: 'Counters', Panel: lazy(async () => (await import('../counters/CountersPanel')).CountersPanel) },
  { name: 'positions', label: 'Positions', Panel: lazy(async () => (await import('../positions/PositionsPanel')).PositionsPanel) },
  { name: 'moves', label: 'Moves', Panel: lazy(async () => (await import('../moves/MovesPanel')).MovesPanel) },
  { name: 'referee', label: 'Referee', Panel: lazy(async () => (await import('../referee/RefereeView')).RefereeView) },
  { name: 'lab', label: 'Lab', Panel: lazy(async () => (await import('../lab/Lab')).Lab), setsTasks: true },
  { name: 'lesson', label: 'Lesson', Panel: lazy(async () => (await import('../lesson/Lesson')).Lesson) },
  challengeTab,
]
