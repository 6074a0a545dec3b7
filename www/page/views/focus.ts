// A control that vanishes, as Stop does when a run ends, would drop the focus to the top of the page,
// and a screen reader with it. The focus goes to the nearest thing that is left instead.

function focusNear(place: HTMLElement): void {
  const heir = place.querySelector<HTMLElement>(':scope > .button-primary') ?? place
  if (heir.tabIndex < 0 && !heir.hasAttribute('tabindex')) {
    heir.tabIndex = -1
    heir.addEventListener('blur', () => heir.removeAttribute('tabindex'), { once: true })
  }
  heir.focus({ preventScroll: true })
}

export function keepFocus(root: HTMLElement): void {
  /** The focused element, then its ancestors. */
  let trail: HTMLElement[] = []
  root.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((stop) => stop instanceof HTMLElement)
  })
  root.addEventListener('focusout', () => {
    // Some browsers send this as they remove the element, so wait to see whether the user left it.
    queueMicrotask(() => {
      if (trail[0]?.isConnected && document.activeElement !== trail[0]) trail = []
    })
  })
  new MutationObserver(() => {
    if (trail[0]?.isConnected !== false) return
    const place = trail.find((element) => element.isConnected)
    trail = []
    if (place && document.activeElement === document.body) focusNear(place)
  }).observe(root, { childList: true, subtree: true })
}
