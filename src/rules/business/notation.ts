/** `bid 35 lots 3 1 2`; then `sell 2x3 1x5 drop 1r`, or `pass`. */
import type { Language } from '../../support/language.js'
import { type Outcome, ok, type Refused, refuseUnchecked } from '../../support/outcome.js'
import { keywordLetters } from '../letter-lines.js'
import type { Ruleset } from '../ruleset.js'
import { seatsUpTo } from '../seat.js'
import { keywordIn, normalise } from '../typed-text.js'
import { addShares, colourNamed, printBundle, readBundle, sizeOf } from './bundle.js'
import type { Bid, Move, Sale, View } from './model.js'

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
const wordsOf = (text: string): string[] =>
  text.replace(/(?<=\d) ?[xх*] ?(?=\d)/g, 'x').match(/\d+x\d+|\d+|\p{L}+|[^\s,;:/|.]/gu) ?? []

const bad = (sentence: string, text = ''): Refused =>
  refuseUnchecked('bad-notation', `business.refusal.${sentence}`, { text: text.slice(0, 40) })

/** The words that follow each keyword. */
function readClauses(
  text: string,
  phase: View['phase'],
): Outcome<Partial<Record<Keyword, string[]>>> {
  const clauses: Partial<Record<Keyword, string[]>> = {}
  let open: string[] | undefined
  for (const word of wordsOf(normalise(text))) {
    const keyword = keywordOf(word)
    if (keyword && clauses[keyword]) return bad('twice', word)
    if (keyword) {
      open = []
      clauses[keyword] = open
    } else if (open) open.push(word)
    else return bad(`${phase}-now`)
  }
  return ok(clauses)
}

/** The lots not listed follow in number order. */
const fullOrder = (lots: readonly number[], count: number): number[] => [
  ...lots,
  ...seatsUpTo(count).filter((lot) => !lots.includes(lot)),
]

function readBid(sum: readonly string[], lots: readonly string[], count: number): Outcome<Bid> {
  const stray = [...sum, ...lots].find((word) => !/^\d{1,9}$/.test(word))
  if (stray) return bad('unreadable', stray)
  if (sum.length !== 1) return bad('bid-now')
  const listed = lots.map(Number)
  const isSound = listed.every(
    (lot, index) => lot >= 1 && lot <= count && listed.indexOf(lot) === index,
  )
  return ok({ bid: Number(sum[0]), lots: isSound ? fullOrder(listed, count) : listed })
}

/** One entry a set, in the card's order. */
function tidySales(sell: Sale['sell']): Sale['sell'] {
  const sets = [...new Set(sell.map(({ set }) => set))].sort((a, b) => a - b)
  return sets.map((set) => ({
    set,
    times: sell.reduce((sum, each) => sum + (each.set === set ? each.times : 0), 0),
  }))
}

function readSale(sets: readonly string[], dropped: readonly string[] | undefined): Outcome<Sale> {
  const sell: Sale['sell'] = []
  for (const word of sets.join() === '0' ? [] : sets.filter((each) => !SET.test(each))) {
    const [, times = '1', set] = /^(?:([1-9]\d?)x)?(\d{1,2})$/.exec(word) ?? []
    if (!set) return bad('unreadable', word)
    sell.push({ set: Number(set), times: Number(times) })
  }
  const drop = dropped ? readBundle(dropped.join(' ')) : {}
  return drop ? ok({ sell: tidySales(sell), drop: addShares({}, drop) }) : bad('drop-what')
}

export function parseMove(view: View, text: string): Outcome<Move> {
  if (text.length > MAX_MOVE_LENGTH) return bad('too-long')
  const clauses = readClauses(text, view.phase)
  if (!clauses.ok) return clauses
  const { bid, lots, sell, drop, pass } = clauses.value
  if (view.phase === 'bid')
    return bid && !(sell ?? drop ?? pass)
      ? readBid(bid, lots ?? [], view.lots.length)
      : bad('bid-now')
  const isMuddled = bid ?? lots ?? (pass && (sell ?? pass[0]))
  return isMuddled || !(sell ?? drop ?? pass) || sell?.length === 0
    ? bad('sell-now')
    : readSale(sell ?? [], drop)
}

export function printMove({ lots }: Pick<View, 'lots'>, move: Move, language: Language): string {
  const names = NAMES[language]
  if ('bid' in move)
    return `${names.bid} ${move.bid} ${names.lots} ${fullOrder(move.lots, lots.length).join(' ')}`
  const sets = tidySales(move.sell).map(({ set, times }) => `${times}x${set}`)
  const clauses = [
    sets.length > 0 && `${names.sell} ${sets.join(' ')}`,
    sizeOf(move.drop) > 0 && `${names.drop} ${printBundle(move.drop, language)}`,
  ]
  return clauses.filter(Boolean).join(' ') || names.pass
}

export const letters: Ruleset['letters'] = keywordLetters(
  (word) => keywordOf(word) !== undefined,
  (word) => /^\d{1,4}(?:x\d+)?$/.test(word) || SET.test(word) || colourNamed(word) !== undefined,
  wordsOf,
)
