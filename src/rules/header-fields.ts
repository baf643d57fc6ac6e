/** What games share in reading their lines of a protocol's header. */

import type { Figures } from '../support/figures.js'
import { type Outcome, ok, type Refused, refuse } from '../support/outcome.js'
import type { FiguresArgument, SentenceKey } from '../support/sentence-types.js'
import type { HeaderField, Ruleset, Setup } from './ruleset.js'
import { excerptOf, normalise } from './typed-text.js'

export const OPTIONS_KEY = { Options: ['опции', 'настройки', 'параметры'] }

type FieldName = Omit<HeaderField, 'value'>

/** The same refusal, as a fault in one line of the header. */
export function blameField({ key, seat }: FieldName, { refusal }: Refused): Refused {
  const field: Figures = seat === undefined ? { key } : { key, seat }
  const figures = { ...refusal.figures, ...field }
  return { ok: false, refusal: { code: 'bad-header', sentence: refusal.sentence, figures } }
}

export function badField<Key extends SentenceKey>(
  field: FieldName,
  sentence: Key,
  ...figures: FiguresArgument<Key>
): Refused {
  return blameField(field, refuse('bad-header', sentence, ...figures))
}

/** A line's normalised value, which is empty if there is no such line. */
export function fieldText(fields: readonly HeaderField[], key: string, seat?: number): string {
  const field = fields.find((each) => each.key === key && each.seat === seat)
  return normalise(field?.value ?? '')
}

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
    text: excerptOf(unknown),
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
  if (format && !('Format' in rules.header.keys)) {
    return badField({ key: 'Format' }, 'protocol.no-formats')
  }
  const fields = [
    { key: 'Format', value: format ?? '' },
    { key: 'Options', value: options ?? '' },
  ]
  return rules.header.read(fields, seatCount)
}
