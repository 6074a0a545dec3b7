// The engine's module is fetched when a worker first needs it, and compiled once for all of them.
import { signal } from '@preact/signals'
import address from '../../pkg/hanoi_playground_bg.wasm?url'

let compiling: Promise<WebAssembly.Module> | undefined

export const engineHasArrived = signal(false)

async function compile(): Promise<WebAssembly.Module> {
  // A run starts with the page, and the board is to be drawn first.
  await new Promise((resolve) => setTimeout(resolve))
  const response = await fetch(address)
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  // Browsers compile as it arrives only if the host names its type.
  const canStream = response.headers.get('content-type') === 'application/wasm'
  const module = await (canStream
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()))
  engineHasArrived.value = true
  return module
}

/** A call after a failure tries again. */
export function engineModule(): Promise<WebAssembly.Module> {
  compiling ??= compile().catch((error: unknown) => {
    compiling = undefined
    throw error
  })
  return compiling
}
