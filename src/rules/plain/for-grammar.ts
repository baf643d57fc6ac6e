/** Takes out of a move's words those that a grammar does not read. */

import { words } from './lexicon.js'
import { matchAt, type Token } from './tokens.js'

/** These have done their work by the time that a grammar reads the move. */
const LEFT_OUT = [
  'filler',
  'unknown',
  'play',
  'pointer',
  'hedge',
  'disclaimer',
  'retraction',
  'elsewhere',
  'reason',
  'restatement',
  'but',
  'label',
  'question',
]
/** The only words that may stand between the items of one list. */
const WITHIN_LIST = words(
  'filler',
  String.raw`еще, тоже, также, заодно, сво~, мо\p{L}{1,2}, акци~, штук~, шт, с, (?:по|за) .*,
    my, the, an?, of, also, too, more, another, shares?, with, (?:at|for) \$?\d.*, \P{L}+`,
)
const ENDS_ITEM = ['comma', 'and', 'colour']
const BEGINS_ITEM = ['number', 'colour', 'all', 'most']

export const stopAfter = (token: Token | undefined): Token => ({
  kind: 'stop',
  text: '.',
  line: token?.line ?? 0,
})

const breakAfter = (token: Token | undefined): Token => ({ ...stopAfter(token), kind: 'break' })

/** A word that is left out still ends a list, or "sell red, want 2 blue" would sell the blue too. */
export function forGrammar(tokens: readonly Token[]): Token[] {
  const kept: Token[] = []
  let isListEnded = false
  for (const token of tokens) {
    if (LEFT_OUT.includes(token.kind)) {
      isListEnded ||= !matchAt(WITHIN_LIST.pattern, token.text.toLowerCase(), 0)
      continue
    }
    const last = kept.at(-1)
    const joinsItems = ENDS_ITEM.includes(last?.kind ?? 'comma') && BEGINS_ITEM.includes(token.kind)
    if (isListEnded && joinsItems) kept.push(breakAfter(last))
    kept.push(token)
    isListEnded = false
  }
  return kept
}
