/** For requests of which only the latest counts. */
export class Latest {
  #current: AbortController | undefined

  /** Begins a request. Its signal aborts when the next one begins, or on `drop`. */
  begin(): AbortSignal {
    this.drop()
    this.#current = new AbortController()
    return this.#current.signal
  }

  drop(): void {
    this.#current?.abort()
  }
}
