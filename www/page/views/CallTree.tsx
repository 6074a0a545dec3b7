import type { ComponentChildren, JSX } from 'preact'

export interface Branch {
  /** A row keeps its key wherever the tree is opened, and so keeps the keyboard's focus. */
  key: string
  content: ComponentChildren
  isOpen?: boolean
}

/** A tree that is open along one path. Each level lists the children of the open row of the level before. */
export function CallTree({ levels }: { levels: Branch[][] }): JSX.Element {
  const rowsFrom = (level: number): JSX.Element[] =>
    (levels[level] ?? []).flatMap(({ key, content, isOpen }) => [
      <li key={key} style={{ '--level': level }}>
        {content}
      </li>,
      ...(isOpen ? rowsFrom(level + 1) : []),
    ])
  return (
    <ol class="call-tree" aria-label="Tree of calls">
      {rowsFrom(0)}
    </ol>
  )
}
