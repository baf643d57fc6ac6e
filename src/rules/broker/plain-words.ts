/** What Broker adds to the plain words of a move: keeping the shares of a stock that has sunk. */
import { type Outcome, ok } from '../../support/outcome.js'
import { certain, doubtful, type Guess, refine } from '../plain/doubt.js'
import { clauseEnd, optional, parse, type Rule, rule, sequence } from '../plain/grammar.js'
import { hasKind, type Token } from '../plain/tokens.js'
import type { Preview } from '../ruleset.js'
import { atSeat } from '../seat.js'
import { COLOUR_INITIALS, type Colour } from '../stocks/colour.js'
import type { Holding } from '../stocks/model.js'
import { RULES } from '../stocks/plain/grammar.js'
import type { Parts, TradePhrase } from '../stocks/plain/parts.js'
import type { Phrase, Shares } from '../stocks/plain/phrases.js'
import { type Middle, type TurnRules, turnsMeant } from '../stocks/plain/turn.js'
import { token } from '../stocks/plain/words.js'
import { CARD_SETUP } from './constants.js'
import type { View } from './model.js'
import type { Broker } from './state.js'
import { sunkBy } from './turn.js'

/** Tries a move in the notation. */
type PreviewText = (text: string) => Outcome<Preview<Broker>>

/** The shares of one colour that a phrase keeps, or `null` if that cannot be told. */
function countKept({ amount }: Shares, isKept: boolean, held: number): number | '*' | null {
  if (amount === 'most') return isKept ? '*' : 0
  if (amount === undefined || amount === 'all') return isKept ? held : 0
  if (typeof amount !== 'number') return null
  return isKept ? amount : held - amount
}

/** Each guess is a `keep` in the notation. `sunk` are the stocks at stake that the player holds. */
function keepsMeant(
  phrases: readonly TradePhrase[],
  sunk: readonly Colour[],
  { shares }: Holding,
): Guess<string>[] {
  const counts = new Map<Colour, number | '*' | null>()
  let isClear = phrases.length > 0
  for (const phrase of phrases) {
    if (phrase.type === 'no-trade') continue
    for (const each of phrase.shares) {
      const unnamed = sunk.filter((colour) => !counts.has(colour))
      const isNamed =
        each.colour !== 'every' && each.colour !== 'rest' && each.colour !== 'last-named'
      const colours = isNamed ? [each.colour] : unnamed
      if (typeof each.amount === 'number' && colours.length > 1) isClear = false
      for (const colour of colours) {
        const count = countKept(each, phrase.verb !== 'sell', shares[colour])
        if (count === null || (counts.has(colour) && counts.get(colour) !== count)) isClear = false
        if (!counts.has(colour)) counts.set(colour, count)
      }
    }
  }
  const print = (countOf: (count: number | '*' | null) => number | '*'): string => {
    const terms = [...counts].map(
      ([colour, count]) => `${countOf(count)}${COLOUR_INITIALS.en[colour]}`,
    )
    return `keep ${terms.join(' ') || '0'}`
  }
  const asTold = print((count) => count ?? 0)
  // "All" may be more than the cash pays for.
  const affordable = doubtful(
    print((count) => (count ? '*' : 0)),
    'guessed',
    2,
  )
  return [isClear ? certain(asTold) : doubtful(asTold, 'guessed'), affordable]
}

function asTrade(phrase: Phrase): TradePhrase[] {
  if (phrase.type === 'term') {
    return [
      { type: 'trade', verb: 'keep', shares: [{ colour: phrase.colour, amount: phrase.size }] },
    ]
  }
  return phrase.type === 'trade' || phrase.type === 'no-trade' ? [phrase] : []
}

function answersMeant(
  view: View,
  colours: readonly Colour[],
  tokens: readonly Token[],
): Guess<string>[] {
  const holding = atSeat(view.seats, view.you ?? 0)
  const sunk = colours.filter((colour) => holding.shares[colour] > 0)
  const keepAll = `keep ${sunk.map((colour) => `*${COLOUR_INITIALS.en[colour]}`).join(' ')}`
  // Here "as it is" and "I do not sell" may mean to keep the shares, or to pay nothing.
  const isAmbiguous =
    hasKind(tokens, 'no-trade') || (hasKind(tokens, 'not') && hasKind(tokens, 'sell'))
  const answers = refine(parse(ANSWER_RULES, tokens), (phrases) => {
    const keeps = keepsMeant(phrases.flatMap(asTrade), sunk, holding)
    const isTurn = phrases.some(({ type }) => type === 'card')
    return isTurn ? refine(keeps, (keep) => [doubtful(keep, 'guessed', 2)]) : keeps
  })
  return isAmbiguous ? [...answers, { ...certain(keepAll), cost: answers[0]?.cost ?? 0 }] : answers
}

const bareKeep = (amount: Shares['amount']): Phrase[] => [
  { type: 'trade', verb: 'keep', shares: [{ colour: 'rest', amount }] },
]
const KEEP_NONE: Phrase[] = [{ type: 'no-trade', denies: [] }]
const keeping = token('keep', 'buy')

/** In an answer the stock is known, so its colour may be left out. */
const ANSWER_RULES: readonly Rule<Phrase>[] = [
  ...RULES,
  rule(
    sequence([optional(keeping), optional(token('all')), token('number')], ([, , { value }]) =>
      bareKeep(Number(value)),
    ),
  ),
  rule(sequence([keeping, token('nothing')], () => KEEP_NONE)),
  rule(
    sequence(
      [
        optional(token('nothing', 'colour')),
        token('not'),
        keeping,
        optional(token('nothing', 'colour')),
      ],
      () => KEEP_NONE,
    ),
    0.5,
  ),
  rule(
    sequence([keeping, clauseEnd], () => bareKeep('all')),
    0.5,
  ),
]

function isAbout(phrase: TradePhrase, sunk: readonly Colour[]): boolean {
  if (phrase.type !== 'trade' || phrase.verb !== 'keep') return false
  return phrase.shares.every(({ colour }) => sunk.some((each) => each === colour))
}

/** In words, what the mover keeps is told among the things done after the card. */
function middlesFor(preview: PreviewText): TurnRules['middles'] {
  return (before: string, card: string, parts: Parts): Guess<Middle>[] => {
    const tried = preview(`${before} / ${card} / -`)
    const turn = tried.ok
      ? tried.value.consequences.find((each) => each.type === 'turn')
      : undefined
    const plain = { text: card, after: parts.after }
    if (!turn) return [certain(plain)]
    const sunk = sunkBy(turn.shifts).filter((colour) => turn.afterTrade.shares[colour] > 0)
    const told = parts.hasStrokes
      ? parts.kept
      : (parts.after ?? []).filter((each) => isAbout(each, sunk))
    if (told.length === 0) {
      const isOverlooked = sunk.length > 0 && !parts.hasStrokes
      const keepAll = `${card} keep ${sunk.map((colour) => `*${COLOUR_INITIALS.en[colour]}`).join(' ')}`
      if (!isOverlooked) return [certain(plain)]
      return [
        doubtful(plain, 'missing-part'),
        doubtful({ ...plain, text: keepAll }, 'missing-part'),
      ]
    }
    const left = parts.after?.filter((each) => !told.includes(each)) ?? null
    return refine(keepsMeant(told, sunk, turn.afterTrade), (keep) => [
      certain({ text: `${card} ${keep}`, after: left }),
    ])
  }
}

export function interpret(
  view: View,
  tokens: readonly Token[],
  preview: PreviewText,
): Guess<Outcome<string>>[] {
  if (view.question) {
    return refine(answersMeant(view, view.question.colours, tokens), (keep) => [certain(ok(keep))])
  }
  return turnsMeant(view, tokens, {
    deck: CARD_SETUP.deck,
    hasTrades: true,
    takesOrders: false,
    preview,
    middles: middlesFor(preview),
  })
}
