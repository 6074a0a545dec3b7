// CodeMirror writes its styles into a <style> element, which the page's policy forbids. A constructed
// sheet is allowed. It would outrank the page's own rules, so its rules go in a layer, which never does.
import { StyleModule } from 'style-mod'

export function adoptEditorStyles(): void {
  const sheet = new CSSStyleSheet()
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
  StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules())
    sheet.replaceSync(`@layer editor { ${rules.join('\n')} }`)
  }
}
