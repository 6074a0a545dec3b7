import { saveGame } from './game'
import { copyToClipboard, notice, tryOrTell } from './notice'
import { saveDraft, setAddress } from './saving'
import { challenge, texts } from './source'

/** Copies a link to what `save` gives, or shows it where the browser allows no copying. */
export async function copyLink(save: () => string, copied: string): Promise<void> {
  const address = new URL(location.href)
  const make = (): void => {
    address.hash = `state=${save()}`
  }
  if (!tryOrTell(make)) return
  notice.value = (await copyToClipboard(address.href))
    ? { kind: 'info', text: copied, brief: true }
    : { kind: 'info', text: 'Copy this link:', link: address.href }
}

export function share(): Promise<void> {
  const save = (): string => {
    const saved = saveGame(texts.value)
    setAddress(`#state=${saved}`)
    saveDraft()
    return saved
  }
  const holds = challenge.value ? 'the challenge and your attempt' : 'the program, the query and the game'
  return copyLink(save, `Link copied. It holds ${holds}.`)
}
