import type { JSX } from 'preact'
import logo from '../../icon.svg'
import { Button } from '../../widgets/Button'
import { share } from '../state/sharing'
import { OpenMenu } from './OpenMenu'

export function Masthead(): JSX.Element {
  return (
    <header class="masthead">
      <img src={logo} alt="" width="26" height="26" />
      <h1>Hanoi Playground</h1>
      <p class="motto">Move the tower one disk at a time, never a larger on a smaller.</p>
      <OpenMenu />
      <Button label="Share" icon="share" onPress={share} hint="Copy a link to all of this" />
    </header>
  )
}
