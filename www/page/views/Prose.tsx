import type { JSX } from 'preact'
import { sentence } from '../../words'

/** The core's messages put code between backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = sentence(text).split(/`([^`]+)`/)
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
}
