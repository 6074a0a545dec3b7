import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { Button } from '../../widgets/Button'
import { notice } from '../state/notice'

const BRIEF_MILLISECONDS = 4000

function dismiss(): void {
  notice.value = undefined
}

export function NoticeBar(): JSX.Element {
  const shown = notice.value
  useEffect(() => {
    if (!shown?.brief) return
    const timer = setTimeout(dismiss, BRIEF_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [shown])
  return (
    <div class="notices" role="status">
      {shown && (
        <div class={`notice notice-${shown.kind}`}>
          <p role={shown.kind === 'error' ? 'alert' : undefined}>{shown.text}</p>
          {shown.link && (
            <input
              aria-label="Link"
              readOnly
              value={shown.link}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
          {shown.action && <Button look="link" label={shown.action.label} onPress={shown.action.run} />}
          <Button look="glyph" icon="close" label="Dismiss" onPress={dismiss} />
        </div>
      )}
    </div>
  )
}
