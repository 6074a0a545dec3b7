// `view=NAME` may stand in the address alone, or beside an example or a saved state.
import { view } from '../../state/source'

function takeViewFromAddress(): string | undefined {
  const fields = location.hash.slice(1).split('&')
  const asked = fields.find((field) => field.startsWith('view='))
  if (asked === undefined) return undefined
  const rest = fields.filter((field) => field !== asked).join('&')
  history.replaceState(null, '', rest ? `#${rest}` : location.pathname + location.search)
  return asked.slice('view='.length)
}

/** Lets `navigate` see the address without its view, which is opened afterwards. */
export function withViewLinks(navigate: () => void): void {
  let asked: string | undefined
  const take = (): void => {
    asked = takeViewFromAddress()
  }
  const open = (): void => {
    if (asked) view.value = asked
  }
  addEventListener('hashchange', take)
  take()
  navigate()
  open()
  addEventListener('hashchange', open)
}
