/** What games share in reading their lines of a protocol's header. */

import type { Figures } from '../support/figures.js'
import { type Outcome, ok, type Refused, refuseUnchecked } from '../support/outcome.js'
import type { HeaderField, Ruleset, Setup } from './ruleset.js'
import { normalise } from './typed-text.js'

export const OPTIONS_KEY = { Options: ['опции', 'настройки', 'параметры'] }

export const badField = (
  { key, seat }: Omit<HeaderField, 'value'>,
  sentence: string,
  figures: Figures = {},
): Refused =>
  refuseUnchecked('bad-header', sentence, { ...figures, key, ...(seat !== undefined && { seat }) })

export const fieldText = (fields: readonly HeaderField[], key: string, seat?: number): string =>
  normalise(fields.find((field) => field.key === key && field.seat === seat)?.value ?? '')

/** The words of the `Options` line. A known word that ends in `-N` takes a number there. */
export function readOptionWords(
  fields: readonly HeaderField[],
  known: readonly string[],
): Outcome<string[]> {
  const words = fieldText(fields, 'Options')
    .split(/[ ,;]+/)
    .filter((word) => word !== '' && word !== '-')
  const unknown = words.find((word) => !known.includes(word.replace(/-\d+$/, '-N')))
  if (!unknown) return ok(words)
  return badField({ key: 'Options' }, 'protocol.unknown-option', {
    text: unknown.slice(0, 40),
    known: known.join(', ') || '—',
  })
}

export const optionsField = (words: readonly (string | false)[]): HeaderField[] =>
  words.some(Boolean) ? [{ key: 'Options', value: words.filter(Boolean).join(' ') }] : []

export function refuseSeatCount(
  count: number,
  { min, max }: { min: number; max: number },
): Refused | null {
  return count < min || count > max
    ? badField({ key: 'Format' }, 'refusal.seat-count', { min, max, count })
    : null
}

/** A game's options from words, as a command or a letter gives them. */
export function readSetup(
  rules: Ruleset,
  format: string | undefined,
  options: string | undefined,
  seatCount: number,
): Outcome<Setup> {
  if (format && !('Format' in rules.header.keys))
    return badField({ key: 'Format' }, 'protocol.no-formats')
  return rules.header.read(
    [
      { key: 'Format', value: format ?? '' },
      { key: 'Options', value: options ?? '' },
    ],
    seatCount,
  )
}
