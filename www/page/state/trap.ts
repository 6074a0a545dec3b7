import { signal } from '@preact/signals'

/** Set once the page's own instance of the core has trapped, after which it cannot be trusted. */
export const trapped = signal(false)

export function noteTrap(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) trapped.value = true
}

addEventListener('error', ({ error }) => noteTrap(error))
addEventListener('unhandledrejection', ({ reason }) => noteTrap(reason))
