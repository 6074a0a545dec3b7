import type { JSX } from 'preact'
import { Icon, type IconName } from './Icon'

interface Props {
  label: string
  onPress(): void
  icon?: IconName
  /** A `glyph` shows its icon alone. */
  look?: 'plain' | 'primary' | 'glyph' | 'link'
  available?: boolean
  hint?: string
}

/** An unavailable button stays focusable, so the keyboard never loses its place. */
export function Button(props: Props): JSX.Element {
  const { label, onPress, icon, look = 'plain', available = true, hint } = props
  const glyph = look === 'glyph'
  return (
    <button
      type="button"
      class={`button button-${look}`}
      aria-label={glyph ? label : undefined}
      aria-disabled={!available}
      title={hint ?? (glyph ? label : undefined)}
      onClick={() => available && onPress()}
    >
      {icon && <Icon name={icon} />}
      {!glyph && label}
    </button>
  )
}
