import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { BoardStore } from './store'

/** Hands a board's store down to its views. */
export const BoardContext = createContext<BoardStore | undefined>(undefined)

export function useBoard(): BoardStore {
  const board = useContext(BoardContext)
  if (!board) throw new Error('A view of a board needs a BoardContext around it.')
  return board
}
