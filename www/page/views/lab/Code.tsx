// The function as Python, with a control at each part that can change.
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { BaseCase, LabFunction, LabLine, Role } from '../../../board/core'
import { BASES, DISKS, ROLES, withRole } from './function'

interface Props {
  value: LabFunction
  change(next: LabFunction): void
}

function nameOf(lines: LabLine[], index: number): string {
  const isCall = (line: LabLine): boolean => line.roles.length === 3
  if (!lines.slice(index, index + 1).some(isCall)) return 'the move'
  return lines.slice(0, index).some(isCall) ? 'the second call' : 'the first call'
}

function Statement({ value, change, index }: Props & { index: number }): JSX.Element | null {
  const row = useRef<HTMLLIElement>(null)
  const { lines } = value
  const [line, name] = [lines[index], nameOf(lines, index)]
  if (!line) return null
  const put = (next: LabLine): void => change({ ...value, lines: lines.with(index, next) })
  const shift = (label: string, mark: string, to: number): JSX.Element => {
    const other = lines[to]
    const swap = (): void => {
      if (!other) return
      change({ ...value, lines: lines.with(index, other).with(to, line) })
      // The focus goes with the line.
      row.current?.parentElement?.children[to]?.querySelector<HTMLElement>(`[data-shift="${label}"]`)?.focus()
    }
    return (
      <button
        type="button"
        data-shift={label}
        aria-label={`Shift ${name} ${label}`}
        title={`Shift ${label}`}
        aria-disabled={!other}
        onClick={swap}
      >
        {mark}
      </button>
    )
  }
  return (
    <li ref={row} class={line.isOn ? 'statement' : 'statement off'}>
      <span>
        {!line.isOn && '# '}
        {line.roles.length === 3 ? 'hanoi(n - 1' : 'move(n'}
        {line.roles.map((role, place) => (
          <span key={place}>
            ,{' '}
            <select
              aria-label={`Peg argument ${place + 1} of ${name}`}
              value={role}
              onChange={(event) => put(withRole(line, place, event.currentTarget.value as Role))}
            >
              {ROLES.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </select>
          </span>
        ))}
        )
      </span>
      <span class="handles">
        {shift('up', '↑', index - 1)}
        {shift('down', '↓', index + 1)}
        <button
          type="button"
          aria-label={`Comment out ${name}`}
          title="Comment out"
          aria-pressed={!line.isOn}
          onClick={() => put({ ...line, isOn: !line.isOn })}
        >
          #
        </button>
      </span>
    </li>
  )
}

export function Code({ value, change }: Props): JSX.Element {
  return (
    <fieldset class="python" aria-label="The function">
      <p>
        <b>def</b> hanoi(n, source, goal, spare):
      </p>
      <div class="body">
        <p class="comment">
          # base case:{' '}
          <select
            aria-label="Base case"
            value={value.base}
            onChange={(event) => change({ ...value, base: event.currentTarget.value as BaseCase })}
          >
            {Object.entries(BASES).map(([base, { label }]) => (
              <option key={base} value={base}>
                {label}
              </option>
            ))}
          </select>
        </p>
        <pre>{BASES[value.base].code.join('\n')}</pre>
        <ol>
          {value.lines.map((_, index) => (
            <Statement key={index} value={value} change={change} index={index} />
          ))}
        </ol>
      </div>
      <p class="call">
        hanoi(
        <select
          aria-label="Disks in the call"
          value={value.disks}
          onChange={(event) => change({ ...value, disks: Number(event.currentTarget.value) })}
        >
          {DISKS.map((disks) => (
            <option key={disks}>{disks}</option>
          ))}
        </select>
        , "A", "C", "B")
      </p>
    </fieldset>
  )
}
