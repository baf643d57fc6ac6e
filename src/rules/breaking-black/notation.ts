/**
 * Reads a typed move. Every action starts with a keyword, so commas, semicolons and line breaks
 * mean nothing.
 */

import { type Outcome, ok, type Refused, refuse } from '../../support/outcome.js'
import { keywordIn, normalise } from '../typed-text.js'
import { takeAction } from './actions.js'
import { FOUNDING, MOST_ACTIONS, TIERS } from './constants.js'
import { actingCorporation, idleFactories, supplyOf } from './corporate-actions.js'
import { readName, tierOf } from './corporation.js'
import type { Ledger } from './ledger.js'
import type { Action, Move, View } from './model.js'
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

type Slip = 'unknown-word' | 'no-tier' | 'too-long' | `form.${Keyword}`

function badNotation(slip: Slip, text = ''): Refused {
  const figures = { text: text.slice(0, 60), most: MOST_ACTIONS }
  return refuse('bad-notation', `breaking-black.refusal.${slip}`, figures)
}

function clausesOf(text: string): Outcome<Clause[]> {
  const clauses: Clause[] = []
  for (const word of wordsOf(normalise(text))) {
    const keyword = keywordOf(word)
    const open = clauses.at(-1)
    if (keyword) clauses.push({ keyword, words: [], text: word })
    else if (!open) return badNotation('unknown-word', word)
    else {
      open.text += ` ${word}`
      if (!FILLER.test(word)) open.words.push(word)
    }
  }
  return clauses.length > 0 ? ok(clauses) : badNotation('unknown-word')
}

const figureIn = (word: string | undefined): number | undefined =>
  /^[1-9]\d{0,3}$/.test(word ?? '') ? Number(word) : undefined

function mostToRefine(ledger: Ledger, tier: number): number {
  const own = actingCorporation(ledger, tier)
  if (!own.ok) return 0
  return Math.min(idleFactories(ledger, own.value, tier), tierOf(own.value, tier).raw)
}

function mostToBuy(ledger: Ledger, tier: number, from?: string): number {
  const own = actingCorporation(ledger, tier)
  if (!own.ok) return 0
  const supply = supplyOf(ledger.market, own.value, tier, from)
  if (!supply.ok) return 0
  const { stock, price } = supply.value
  return price > 0 ? Math.min(stock, Math.floor(own.value.cash / price)) : stock
}

/** With none to be had, `*` asks for one, so that the action is refused with its reason. */
const countForStar = (most: number): number => Math.max(1, most)

function readBuy(
  [amount, seller, ...rest]: readonly string[],
  tier: number,
  ledger: Ledger,
): Action | null {
  const from = seller === undefined ? undefined : readName(seller)
  if (from === null || rest.length > 0) return null
  const count = amount === '*' ? countForStar(mostToBuy(ledger, tier, from)) : figureIn(amount)
  if (!count) return null
  return from ? { do: 'buy', tier, count, from } : { do: 'buy', tier, count }
}

/** `null` when the words do not fit the keyword. */
function readCorporateAction(
  { keyword, words }: Clause,
  tier: number,
  ledger: Ledger,
): Action | null {
  if (keyword === 'buy') return readBuy(words, tier, ledger)
  if (words.length > 1) return null
  const [word = ''] = words
  const figure = figureIn(word)
  if (keyword === 'price') {
    const price = NONE.test(word) ? null : figure
    return price === undefined ? null : { do: 'price', tier, price }
  }
  if (keyword === 'build') {
    const count = word === '' ? 1 : figure
    return count ? { do: 'build', tier, count } : null
  }
  const refinesAll = word === '' || word === '*'
  const count = refinesAll ? countForStar(mostToRefine(ledger, tier)) : figure
  return count ? { do: 'refine', tier, count } : null
}

/** `null` when the words do not fit the keyword. */
function readShareAction({ keyword, words }: Clause): Action | null {
  const [amount, name = ''] = words
  if (keyword === 'found') {
    const count = amount === undefined ? FOUNDING.shares : figureIn(amount)
    return count && words.length <= 1 ? { do: 'found', count } : null
  }
  const count = figureIn(amount)
  const corporation = readName(name)
  if (!count || !corporation || words.length > 2) return null
  return { do: keyword === 'invest' ? 'invest' : 'sell', corporation, count }
}

const CORPORATE_KEYWORDS: readonly Keyword[] = ['build', 'buy', 'refine', 'price']

function readAction(clause: Clause, tier: number | undefined, ledger: Ledger): Outcome<Action> {
  const isCorporate = CORPORATE_KEYWORDS.includes(clause.keyword)
  if (isCorporate && !tier) return badNotation('no-tier', clause.text)
  const action =
    isCorporate && tier ? readCorporateAction(clause, tier, ledger) : readShareAction(clause)
  if (!action) return badNotation(`form.${clause.keyword}`, clause.text)
  return ledger.results.length < MOST_ACTIONS ? ok(action) : badNotation('too-long')
}

/** A tier must be followed by something to do in it. */
function readTier({ words, text }: Clause, next: Clause | undefined): Outcome<number> {
  const tier = words.length === 1 ? figureIn(words[0]) : undefined
  const hasAction = next !== undefined && CORPORATE_KEYWORDS.includes(next.keyword)
  return tier && tier <= TIERS && hasAction ? ok(tier) : badNotation('form.tier', text)
}

/** `pass until 5` ends a move, and gives that round. A bare `pass` is a whole move. */
function readPass(clause: Clause, all: readonly Clause[]): Outcome<number | undefined> {
  const { words, text } = clause
  if (words.length === 0 && all.length === 1) return ok(undefined)
  const hasUntil = words.length === 2 && UNTIL.test(words[0] ?? '')
  const round = hasUntil ? figureIn(words[1]) : undefined
  return round && clause === all.at(-1) ? ok(round) : badNotation('form.pass', text)
}

/** No corporation has a name of four letters or more. */
const isUnknownWord = (word: string): boolean =>
  /^\p{L}{4,}$/u.test(word) && !NONE.test(word) && !UNTIL.test(word)

/** Takes each action as it is read, since a `*` depends on those before it. */
export function parseMove(view: View, text: string): Outcome<Move> {
  if (text.length > MAX_MOVE_LENGTH) return badNotation('too-long')
  const clauses = clausesOf(text)
  if (!clauses.ok) return clauses
  let ledger = openLedger(view, view.you ?? 0)
  let tier: number | undefined
  let passUntil: number | undefined
  for (const [index, clause] of clauses.value.entries()) {
    const unknown = clause.words.find(isUnknownWord)
    if (unknown) return badNotation('unknown-word', unknown)
    if (clause.keyword === 'tier') {
      const named = readTier(clause, clauses.value[index + 1])
      if (!named.ok) return named
      tier = named.value
    } else if (clause.keyword === 'pass') {
      const round = readPass(clause, clauses.value)
      if (!round.ok) return round
      passUntil = round.value
    } else {
      const action = readAction(clause, tier, ledger)
      const next = action.ok ? takeAction(ledger, action.value) : action
      if (!next.ok) return next
      ledger = next.value
    }
  }
  const actions = ledger.results.map(({ action }) => action)
  return ok(passUntil ? { actions, passUntil } : { actions })
}
