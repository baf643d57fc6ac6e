/** `bid 35 lots 3 1 2`; then `sell 2x3 1x5 drop 1r`, or `pass`. */

import type { Language } from '../../support/language.js'
import { type Outcome, ok, type Refused, refuse } from '../../support/outcome.js'
import { numbersUpTo, sumOf } from '../numbers.js'
import { excerptOf, keywordIn, normalise } from '../typed-text.js'
import { addShares, printBundle, readBundle, sizeOf } from './bundle.js'
import type { Bid, Move, Sale, View } from './model.js'
import { wrongPhase } from './move-checks.js'

const MAX_MOVE_LENGTH = 200
const KEYWORDS = {
  bid: /^(?:bid|ставка|ставлю)$/,
  lots: /^(?:lots?|лоты?)$/,
  sell: /^(?:sell|продать|продаю)$/,
  drop: /^(?:drop|сброс|сбросить|сбрасываю|вернуть)$/,
  pass: /^(?:pass|пас)$/,
}
const SET = /^(?:sets?|наборы?)$/
type Keyword = keyof typeof KEYWORDS
const NAMES: Record<Language, Record<Keyword, string>> = {
  en: { bid: 'bid', lots: 'lots', sell: 'sell', drop: 'drop', pass: 'pass' },
  ru: { bid: 'ставка', lots: 'лоты', sell: 'продать', drop: 'сброс', pass: 'пас' },
}

const keywordOf = (word: string): Keyword | undefined => keywordIn(KEYWORDS, word)

/** `2x3` stays one word, however it is spaced. */
function wordsOf(text: string): string[] {
  const joined = text.replace(/(?<=\d) ?[xх*] ?(?=\d)/g, 'x')
  return joined.match(/\d+x\d+|\d+|\p{L}+|[^\s,;:/|.]/gu) ?? []
}

type Slip = 'twice' | 'unreadable' | 'too-long' | 'drop-what'

const badNotation = (slip: Slip, text = ''): Refused =>
  refuse('bad-notation', `business.refusal.${slip}`, { text: excerptOf(text) })

/** The words that follow each keyword. */
type Clauses = Partial<Record<Keyword, string[]>>

function readClauses(text: string, phase: View['phase']): Outcome<Clauses> {
  const clauses: Clauses = {}
  let open: string[] | undefined
  for (const word of wordsOf(normalise(text))) {
    const keyword = keywordOf(word)
    if (keyword && clauses[keyword]) return badNotation('twice', word)
    if (keyword) {
      open = []
      clauses[keyword] = open
    } else if (open) open.push(word)
    else return wrongPhase(phase)
  }
  return ok(clauses)
}

/** The lots not listed follow in number order. */
const fullOrder = (lots: readonly number[], count: number): number[] => [
  ...lots,
  ...numbersUpTo(count).filter((lot) => !lots.includes(lot)),
]

function readBid(sum: readonly string[], lots: readonly string[], count: number): Outcome<Bid> {
  const stray = [...sum, ...lots].find((word) => !/^\d{1,9}$/.test(word))
  if (stray) return badNotation('unreadable', stray)
  if (sum.length !== 1) return wrongPhase('bid')
  const listed = lots.map(Number)
  const isSound = listed.every(
    (lot, index) => lot >= 1 && lot <= count && listed.indexOf(lot) === index,
  )
  // A faulty list is passed on as typed, so that its refusal can name the lot.
  return ok({ bid: Number(sum[0]), lots: isSound ? fullOrder(listed, count) : listed })
}

/** One entry a set, in the card's order. */
function tidySales(sell: Sale['sell']): Sale['sell'] {
  const sets = [...new Set(sell.map(({ set }) => set))].sort((a, b) => a - b)
  const timesOf = (set: number): number =>
    sumOf(sell, (each) => (each.set === set ? each.times : 0))
  return sets.map((set) => ({ set, times: timesOf(set) }))
}

function readSale(sets: readonly string[], dropped: readonly string[] | undefined): Outcome<Sale> {
  const sell: Sale['sell'] = []
  const sellsNothing = sets.join() === '0'
  const words = sellsNothing ? [] : sets.filter((word) => !SET.test(word))
  for (const word of words) {
    const [, times = '1', set] = /^(?:([1-9]\d?)x)?(\d{1,2})$/.exec(word) ?? []
    if (!set) return badNotation('unreadable', word)
    sell.push({ set: Number(set), times: Number(times) })
  }
  const drop = dropped ? readBundle(dropped.join(' ')) : {}
  return drop ? ok({ sell: tidySales(sell), drop: addShares({}, drop) }) : badNotation('drop-what')
}

export function parseMove(view: View, text: string): Outcome<Move> {
  if (text.length > MAX_MOVE_LENGTH) return badNotation('too-long')
  const clauses = readClauses(text, view.phase)
  if (!clauses.ok) return clauses
  const { bid, lots, sell, drop, pass } = clauses.value
  const hasBidWords = Boolean(bid || lots)
  const hasSaleWords = Boolean(sell || drop || pass)
  if (view.phase === 'bid') {
    return bid && !hasSaleWords ? readBid(bid, lots ?? [], view.lots.length) : wrongPhase('bid')
  }
  const isSpoiltPass = pass !== undefined && (sell !== undefined || pass.length > 0)
  const isEmptySell = sell?.length === 0
  if (hasBidWords || !hasSaleWords || isSpoiltPass || isEmptySell) return wrongPhase('sell')
  return readSale(sell ?? [], drop)
}

export function printMove({ lots }: Pick<View, 'lots'>, move: Move, language: Language): string {
  const names = NAMES[language]
  if ('bid' in move) {
    const order = fullOrder(move.lots, lots.length).join(' ')
    return `${names.bid} ${move.bid} ${names.lots} ${order}`
  }
  const sets = tidySales(move.sell).map(({ set, times }) => `${times}x${set}`)
  const clauses = [
    sets.length > 0 && `${names.sell} ${sets.join(' ')}`,
    sizeOf(move.drop) > 0 && `${names.drop} ${printBundle(move.drop, language)}`,
  ]
  return clauses.filter(Boolean).join(' ') || names.pass
}
