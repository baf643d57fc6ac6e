/** The rows of Breaking Black's blank: the chain from tier 5 down, then shares and money. */

import { TIERS } from '../../../rules/breaking-black/constants.js'
import { findCorporation, payoutOf, worthOf } from '../../../rules/breaking-black/corporation.js'
import type {
  ActionResult,
  BreakingBlack,
  Consequence,
  CorporateAction,
  Corporation,
  RunnerChange,
} from '../../../rules/breaking-black/model.js'
import { atSeat, seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Step } from '../../../rules/step.js'
import type { Words } from '../../../support/words.js'
import { chunks, range, unique } from '../../lists.js'
import type { Protocol } from '../../protocol.js'
import {
  type Cell,
  type Column,
  cellOf,
  EMPTY,
  empties,
  type Grid,
  noteCell,
  noteRow,
  type Round,
  type Row,
  rowToCome,
  type Section,
} from '../../sheet/sheet.js'
import type { Purpose } from '../presenter.js'
import { closingRows, takebackRows } from '../shared-parts.js'
import { TIERS_FROM_TOP } from './tiers.js'

type Game = SeenGame<BreakingBlack>
type Turn = Extract<Consequence, { type: 'turn' }>
type Work = CorporateAction['do']

/** The top tier posts no price. */
const workOfTier = (tier: number): Work[] =>
  tier === TIERS ? ['build', 'buy', 'refine'] : ['build', 'buy', 'refine', 'price']

/** The corporation's name, and the work of every tier. */
const CHAIN_WIDTH = 1 + TIERS_FROM_TOP.flatMap(workOfTier).length
const ACCOUNTS_WIDTH = 2
const ROUNDS_ON_AN_EMPTY_BLANK = 12
const DEALS_IN_A_ROW = 2
const DEAL_SIGNS = { found: '*', invest: '+', sell: '−' }

const widthOf = (seatCount: number): number => CHAIN_WIDTH + 1 + ACCOUNTS_WIDTH + seatCount

export const seatColumns = (seatCount: number, room: number): Column[] =>
  seatsUpTo(seatCount).map((ink) => ({ heading: String(ink), ink, room }))

export const nameSection = (words: Words): Section => ({
  title: '',
  columns: [{ heading: words.say('breaking-black.sheet.corporation'), room: 2 }],
})

export function accountsSection(words: Words): Section {
  const say = words.under('breaking-black.sheet')
  const columns = [say('cash'), say('worth')].map((heading) => ({ heading, room: 3 }))
  return { title: say('accounts'), columns }
}

export const accountCells = (corporation: Corporation): Cell[] => [
  cellOf(String(corporation.cash), 'italic'),
  cellOf(String(worthOf(corporation)), 'bold'),
]

function sectionsOf(seatCount: number, words: Words): Section[] {
  const say = words.under('breaking-black.sheet')
  const columnOf = (work: Work): Column => ({
    heading: say(work),
    paint: 'black',
    room: work === 'buy' ? 3 : 2,
  })
  const tiers = TIERS_FROM_TOP.map((tier) => ({
    title: say('tier', { tier }),
    columns: workOfTier(tier).map(columnOf),
  }))
  return [
    nameSection(words),
    ...tiers,
    { title: say('shares'), columns: [{ heading: say('deals'), room: 12 }] },
    accountsSection(words),
    { title: say('players'), columns: seatColumns(seatCount, 3) },
  ]
}

/** Such as `2 3A`: two from the corporation's own stock, and three from A. */
function printCounts(actions: readonly CorporateAction[]): string {
  const bySeller = new Map<string, number>()
  for (const action of actions) {
    if (action.do === 'price') continue
    const seller = action.do === 'buy' ? (action.from ?? '') : ''
    bySeller.set(seller, (bySeller.get(seller) ?? 0) + action.count)
  }
  return [...bySeller].map(([seller, count]) => count + seller).join(' ')
}

function workCell(deeds: readonly ActionResult[], tier: number, work: Work): Cell {
  const corporate = deeds.map(({ action }) => action).filter((action) => 'tier' in action)
  const actions = corporate.filter((action) => action.do === work && action.tier === tier)
  const last = actions.at(-1)
  if (!last) return EMPTY
  if (last.do === 'price') return cellOf(String(last.price ?? '—'), 'italic')
  const counts = printCounts(actions)
  if (work === 'build') return cellOf(`+${counts}`, 'bold')
  const isRetail = work === 'refine' && tier === TIERS
  return { ...cellOf(counts), shaded: isRetail }
}

function chainCells(corporation: string, deeds: readonly ActionResult[]): Cell[] {
  const cellsOfTier = (tier: number): Cell[] =>
    workOfTier(tier).map((work) => workCell(deeds, tier, work))
  return [cellOf(corporation, 'bold'), ...TIERS_FROM_TOP.flatMap(cellsOfTier)]
}

function printDeal({ action, corporation, sum }: ActionResult): string[] {
  if ('tier' in action) return []
  return [`${DEAL_SIGNS[action.do]}${action.count}${corporation} (${sum})`]
}

const moneyCells = (sums: readonly number[], isFinal: boolean): Cell[] =>
  sums.map((sum, index) => ({
    ...cellOf(String(sum), isFinal ? 'bold' : 'italic'),
    ink: index + 1,
    shaded: isFinal,
  }))

/** The turn's own row, and more rows for the deals that do not fit in it. */
function turnRows({ seat, market, deeds, corporation, round }: Turn, words: Words): Row[] {
  const deals = deeds.flatMap(printDeal)
  const [firstDeals = '', ...moreDeals] = chunks(deals, DEALS_IN_A_ROW).map((each) =>
    each.join(' '),
  )
  const say = words.under('breaking-black.sheet', { deals: deals.length })
  const note = noteCell(say(round === 0 ? 'opening-turn' : 'manager'), CHAIN_WIDTH)
  const chain = corporation ? chainCells(corporation, deeds) : [note]
  const own = findCorporation(market, corporation)
  const accounts = own ? accountCells(own) : empties(ACCOUNTS_WIDTH)
  const cells = [...chain, cellOf(firstDeals), ...accounts, ...moneyCells(market.cash, false)]
  const kind = corporation || round === 0 ? 'turn' : 'aside'
  const rest = empties(ACCOUNTS_WIDTH + market.cash.length)
  const dealsRow = (text: string): Row => ({
    seat,
    kind: 'aside',
    cells: [noteCell('', CHAIN_WIDTH), cellOf(text), ...rest],
  })
  return [{ seat, kind, cells }, ...moreDeals.map(dealsRow)]
}

const isManagersPass = ({ corporation, deeds }: Turn): boolean => !corporation && deeds.length === 0

function rowsOf(consequence: Consequence, names: readonly string[], words: Words): Row[] {
  const { seat, market } = consequence
  const width = widthOf(market.cash.length)
  const say = words.under('breaking-black.sheet')
  const changeRow = ({ corporation, runner }: RunnerChange): Row => {
    if (!runner) return noteRow(seat, say('closed', { corporation }), width)
    return noteRow(runner, say('control', { corporation, name: atSeat(names, runner) }), width)
  }
  if (consequence.type === 'resume') return [noteRow(seat, say('resume'), width)]
  const changes = consequence.changes.map(changeRow)
  if (consequence.type === 'out') {
    // Nobody goes bankrupt in Breaking Black.
    const why = consequence.why === 'timeout' ? 'timeout' : 'resign'
    return [noteRow(seat, say(why), width), ...changes]
  }
  const rows = [...turnRows(consequence, words), ...changes]
  const { passUntil } = consequence.move
  if (!passUntil) return rows
  const pass = noteRow(seat, say('pass-until', { round: passUntil }), width)
  return isManagersPass(consequence) ? [pass] : [...rows, pass]
}

/** A manager's plain pass would only lengthen the sheet. */
function isWorthARow(consequence: Consequence): boolean {
  if (consequence.type !== 'turn' || consequence.round === 0) return true
  return !isManagersPass(consequence) || Boolean(consequence.move.passUntil)
}

/** The payout of a finished game, or else a row for each seat that is awaited. */
function lastRows({ view, setup, status, awaiting }: Game, words: Words): Row[] {
  const width = widthOf(setup.seatCount)
  if (status !== 'finished') return awaiting.map((seat) => rowToCome(seat, width))
  const note = noteCell(words.say('breaking-black.sheet.payout'), width - setup.seatCount)
  return [{ seat: null, kind: 'turn', cells: [note, ...moneyCells(payoutOf(view.market), true)] }]
}

/** A step belongs to its own round, and to any other in which it has consequences. */
function stepsByRound({ steps, view }: Game): Step<BreakingBlack>[][] {
  const rounds = range(0, view.round).map((): Step<BreakingBlack>[] => [])
  for (const step of steps) {
    const touched = unique([step.round, ...step.consequences.map(({ round }) => round)])
    for (const round of touched) rounds[round]?.push(step)
  }
  return rounds
}

function playedRounds(
  { game, names }: Protocol<BreakingBlack>,
  words: Words,
  purpose: Purpose,
): Round[] {
  const width = widthOf(game.setup.seatCount)
  const isShown = (consequence: Consequence, round: number): boolean =>
    consequence.round === round && (purpose === 'row' || isWorthARow(consequence))
  const rounds = stepsByRound(game).map((steps, number) => {
    const rows = steps.flatMap((step) => {
      const shown = step.consequences.filter((consequence) => isShown(consequence, number))
      const own = shown.flatMap((consequence) => rowsOf(consequence, names, words))
      return [...own, ...takebackRows(step, number, width, words)]
    })
    rows.push(...closingRows({ ...game, steps }, number, width, words))
    if (number === game.view.round) rows.push(...lastRows(game, words))
    return { number, rows }
  })
  return rounds.filter(({ rows }) => rows.length > 0)
}

/** After the opening nobody knows who will move, so rows have no seat, and one is to spare. */
function emptyRounds(seatCount: number): Round[] {
  const width = widthOf(seatCount)
  const opening = seatsUpTo(seatCount).map((seat) => rowToCome(seat, width))
  const rows = Array<Row>(seatCount + 1).fill(rowToCome(null, width))
  const later = range(1, ROUNDS_ON_AN_EMPTY_BLANK).map((number) => ({ number, rows }))
  return [{ number: 0, rows: opening }, ...later]
}

export function gridOf(protocol: Protocol<BreakingBlack>, words: Words, purpose: Purpose): Grid {
  const { seatCount } = protocol.game.setup
  return {
    corner: words.say('breaking-black.sheet.round'),
    sections: sectionsOf(seatCount, words),
    rounds: purpose === 'empty' ? emptyRounds(seatCount) : playedRounds(protocol, words, purpose),
  }
}
