// The strip of views under the board, and the place where the chosen one opens.
import { computed, signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from '../../../widgets/Button'
import { challenge, view } from '../../state/source'
import { challengeTab, firstTab, type Tab, tabs } from './tabs'

const twoColumns = matchMedia('(min-width: 60rem)')
const isWide = signal(twoColumns.matches)
twoColumns.addEventListener('change', () => {
  isWide.value = twoColumns.matches
})

const chosen = computed(() => {
  const asked = tabs.find(({ name }) => name === view.value.split('-')[0]) ?? firstTab
  return challenge.value && !asked.setsTasks ? challengeTab : asked
})
export const opensBeside = computed(() => isWide.value && !chosen.value.needsProgram)

function choose(tab: Tab): void {
  if (tab !== chosen.value) view.value = tab.name
}

export function TabStrip(): JSX.Element {
  const strip = useRef<HTMLElement>(null)
  const shown = useRef(firstTab)
  useLayoutEffect(() => {
    if (shown.current === chosen.value) return
    shown.current = chosen.value
    if (opensBeside.value) scrollTo(0, 0)
    else if (!isWide.value || chosen.value !== firstTab) strip.current?.scrollIntoView()
  }, [chosen.value])
  return (
    <nav class="tabs" aria-label="Views" ref={strip}>
      {tabs.map((tab) => (
        <a
          key={tab.name}
          href={`#view=${tab.name}`}
          aria-current={tab === chosen.value ? 'page' : undefined}
          onClick={(event) => {
            if (event.ctrlKey || event.metaKey || event.shiftKey) return
            event.preventDefault()
            choose(tab)
          }}
        >
          {tab.label}
        </a>
      ))}
    </nav>
  )
}

export function OpenView(): JSX.Element {
  const { name, Panel } = chosen.value
  return (
    <div class="view" key={name}>
      {opensBeside.value && !challenge.value && (
        <div class="view-close">
          <Button look="glyph" icon="close" label="Close this view" onPress={() => choose(firstTab)} />
        </div>
      )}
      <Panel />
    </div>
  )
}
