import { useEffect, useState } from 'preact/hooks'
import { Latest } from '../../../latest'
import { reasonOf, sentence } from '../../../words'

interface Fetched<Value> {
  value?: Value
  error?: string
}

/** Asks the runner for a part of the proof, and again whenever `key` changes. */
export function useFetched<Value>(ask: () => Promise<Value>, key: unknown): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({})
  const [latest] = useState(() => new Latest())
  useEffect(() => {
    const replaced = latest.begin()
    ask().then(
      (value) => !replaced.aborted && setFetched({ value }),
      (error) => !replaced.aborted && setFetched({ error: sentence(reasonOf(error)) }),
    )
    return () => latest.drop()
  }, [key])
  return fetched
}
