import { useEffect, useState } from 'preact/hooks'
import { reasonOf, sentence } from '../../../words'

interface Fetched<Value> {
  value?: Value
  error?: string
}

/** Asks the worker for a part of the proof, and again whenever `key` changes. */
export function useFetched<Value>(ask: () => Promise<Value>, key: unknown): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({})
  useEffect(() => {
    let wanted = true
    ask().then(
      (value) => wanted && setFetched({ value }),
      (error) => wanted && setFetched({ error: sentence(reasonOf(error)) }),
    )
    return () => {
      wanted = false
    }
  }, [key])
  return fetched
}
