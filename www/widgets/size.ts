import { useSignal } from '@preact/signals'
import type { RefObject } from 'preact'
import { useLayoutEffect } from 'preact/hooks'

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const size = useSignal({ width: 0, height: 0 })
  useLayoutEffect(() => {
    const watched = element.current
    if (!watched) return
    const read = (): void => {
      size.value = { width: watched.clientWidth, height: watched.clientHeight }
    }
    const observer = new ResizeObserver(read)
    observer.observe(watched)
    read()
    return () => observer.disconnect()
  }, [])
  return size.value
}
