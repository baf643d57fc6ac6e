/** Reads a typed move. Every action starts with a keyword, so commas, semicolons and line breaks mean nothing. */

import { type Outcome, ok, type Refused, refuseUnchecked } from '../../support/outcome.js'
import { keywordLetters } from '../letter-lines.js'
import type { Ruleset } from '../ruleset.js'
import { keywordIn, normalise } from '../typed-text.js'
import {
  corporationActing,
  idleFactories,
  type Ledger,
  supplyOf,
  takeAction,
  tierOf,
} from './actions.js'
import { readName } from './corporation.js'
import { type Action, FOUNDING, MOST_ACTIONS, type Move, TIERS, type View } from './model.js'
import { blame } from './print.js'
import { openLedger } from './turn.js'

const MAX_MOVE_LENGTH = 2000
const KEYWORDS = {
  tier: /^(?:tier|t|уровень|ур|т)$/,
  build: /^(?:build|строить|построить|строю)$/,
  buy: /^(?:buy|купить|покупаю)$/,
  refine: /^(?:refine|переработать|переработка)$/,
  price: /^(?:price|цена)$/,
  invest: /^(?:invest|вложить)$/,
  sell: /^(?:sell|продать|продаю)$/,
  found: /^(?:found|основать|основываю)$/,
  pass: /^(?:pass|пас)$/,
}
type Keyword = keyof typeof KEYWORDS
/** Words that only help the reading. */
const FILLER = /^(?:from|in|of|shares?|factor(?:y|ies)|round|у|акци[яийю]|завод(?:а|ов)?|хода)$/
const NONE = /^(?:none|нет|снять|0)$/
const UNTIL = /^(?:until|до)$/

const keywordOf = (word: string): Keyword | undefined => keywordIn(KEYWORDS, word)

const wordsOf = (text: string): string[] => text.match(/\d+|\p{L}+|[^\s,;:/|.]/gu) ?? []

interface Clause {
  readonly keyword: Keyword
  readonly words: string[]
  /** As typed, for a refusal. */
  text: string
}

const bad = (sentence: string, text = ''): Refused =>
  refuseUnchecked('bad-notation', `breaking-black.refusal.${sentence}`, {
    text: text.slice(0, 60),
    most: MOST_ACTIONS,
  })

function clausesOf(text: string): Outcome<Clause[]> {
  const clauses: Clause[] = []
  for (const word of wordsOf(normalise(text))) {
    const keyword = keywordOf(word)
    const open = clauses.at(-1)
    if (keyword) clauses.push({ keyword, words: [], text: word })
    else if (!open) return bad('unknown-word', word)
    else {
      open.text += ` ${word}`
      if (!FILLER.test(word)) open.words.push(word)
    }
  }
  return clauses.length > 0 ? ok(clauses) : bad('unknown-word')
}

const figureIn = (word: string | undefined): number | undefined =>
  /^[1-9]\d{0,3}$/.test(word ?? '') ? Number(word) : undefined

/** What `*` stands for. With none to be had it is 1, which is then refused with the reason. */
function mostOf(ledger: Ledger, keyword: 'buy' | 'refine', tier: number, from?: string): number {
  const own = corporationActing(ledger, tier)
  if (!own.ok) return 1
  if (keyword === 'refine')
    return Math.max(
      1,
      Math.min(idleFactories(ledger, own.value, tier), tierOf(own.value, tier).raw),
    )
  const supply = supplyOf(ledger.market, own.value, tier, from)
  if (!supply.ok) return 1
  const { stock, price } = supply.value
  return Math.max(1, Math.min(stock, price > 0 ? Math.floor(own.value.cash / price) : stock))
}

/** `null` when the words do not fit the keyword. */
function readCorporate({ keyword, words }: Clause, tier: number, ledger: Ledger): Action | null {
  const [first, second, ...rest] = words
  const figure = figureIn(first)
  if (rest.length > 0 || (second && keyword !== 'buy')) return null
  if (keyword === 'price')
    return figure || NONE.test(first ?? '') ? { do: keyword, tier, price: figure ?? null } : null
  if (keyword === 'build')
    return figure || !first ? { do: keyword, tier, count: figure ?? 1 } : null
  if (keyword === 'refine')
    return figure || (first ?? '*') === '*'
      ? { do: keyword, tier, count: figure ?? mostOf(ledger, keyword, tier) }
      : null
  const from = second === undefined ? undefined : readName(second)
  if (from === null || !(figure || first === '*')) return null
  return {
    do: 'buy',
    tier,
    count: figure ?? mostOf(ledger, 'buy', tier, from),
    ...(from && { from }),
  }
}

function readDeal({ keyword, words }: Clause): Action | null {
  const [first, second = '', ...rest] = words
  const count = figureIn(first)
  if (keyword === 'found')
    return !second && (count || !first) ? { do: keyword, count: count ?? FOUNDING.shares } : null
  const corporation = readName(second)
  return (keyword === 'invest' || keyword === 'sell') && count && corporation && rest.length === 0
    ? { do: keyword, corporation, count }
    : null
}

/** Takes each action as it is read, since a `*` depends on those before it. */
export function parseMove(view: View, text: string): Outcome<Move> {
  const clauses = text.length > MAX_MOVE_LENGTH ? bad('too-long') : clausesOf(text)
  if (!clauses.ok) return clauses
  let ledger = openLedger(view, view.you ?? 0)
  let tier: number | undefined
  let passUntil: number | undefined
  for (const [index, clause] of clauses.value.entries()) {
    const { keyword, words } = clause
    const stray = words.find(
      (word) => /^\p{L}{4,}$/u.test(word) && !NONE.test(word) && !UNTIL.test(word),
    )
    if (stray) return bad('unknown-word', stray)
    if (keyword === 'tier') {
      tier = figureIn(words[0])
      const next = clauses.value[index + 1]?.keyword ?? 'pass'
      if (
        !tier ||
        tier > TIERS ||
        words.length > 1 ||
        !['build', 'buy', 'refine', 'price'].includes(next)
      )
        return bad('form.tier', clause.text)
    } else if (keyword === 'pass') {
      passUntil = words.length === 2 && UNTIL.test(words[0] ?? '') ? figureIn(words[1]) : undefined
      if (
        passUntil ? index < clauses.value.length - 1 : words.length > 0 || clauses.value.length > 1
      )
        return bad('form.pass', clause.text)
    } else {
      const isDeal = keyword === 'invest' || keyword === 'sell' || keyword === 'found'
      if (!isDeal && !tier) return bad('no-tier', clause.text)
      const action = isDeal ? readDeal(clause) : readCorporate(clause, tier ?? 0, ledger)
      if (!action) return bad(`form.${keyword}`, clause.text)
      if (ledger.deeds.length === MOST_ACTIONS) return bad('too-long')
      const next = takeAction(ledger, action)
      if (!next.ok) return blame(next, action, ledger.deeds.length)
      ledger = next.value
    }
  }
  return ok({ actions: ledger.deeds.map(({ action }) => action), ...(passUntil && { passUntil }) })
}

export const letters: Ruleset['letters'] = keywordLetters(
  (word) => word.length > 1 && keywordOf(word) !== undefined,
  (word) =>
    /^(?:\d{1,4}|[*tт])$/.test(word) ||
    [FILLER, NONE, UNTIL].some((pattern) => pattern.test(word)) ||
    (word.length === 1 && readName(word) !== null),
  wordsOf,
)
