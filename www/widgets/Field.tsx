import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'

interface Props {
  id: string
  value: string
  label?: string
  inputMode?: 'numeric'
  commit(text: string): void
}

/** Shows a value of the game, except while the user is typing a new one. */
export function Field({ id, value, label, inputMode, commit }: Props): JSX.Element {
  const typed = useSignal<string | undefined>(undefined)
  const finish = (): void => {
    if (typed.value !== undefined) commit(typed.value)
    typed.value = undefined
  }
  return (
    <input
      id={id}
      class={inputMode ? 'field field-number' : 'field field-letters'}
      aria-label={label}
      value={typed.value ?? value}
      inputMode={inputMode}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => {
        typed.value = event.currentTarget.value
      }}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key === 'Escape') typed.value = undefined
        if (event.key === 'Enter') finish()
      }}
    />
  )
}
