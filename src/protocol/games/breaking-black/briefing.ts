/** The position as a notice gives it: the players, and then each corporation's chain. */

import { FOUNDING, OPENING_CASH, SHARES } from '../../../rules/breaking-black/constants.js'
import {
  costOfShares,
  findCorporation,
  payoutOf,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import type {
  BreakingBlack,
  Consequence,
  Corporation,
  Market,
  View,
} from '../../../rules/breaking-black/model.js'
import { parseMove } from '../../../rules/breaking-black/notation.js'
import { printActions } from '../../../rules/breaking-black/print.js'
import { corporationBeingRun } from '../../../rules/breaking-black/turn.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { whyOut } from '../../../rules/seats-out.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Briefing, Example, News, Panel } from '../presenter.js'
import { isAwaited, nameWithExit, sinceOwnMove } from '../shared-parts.js'
import { describeConsequence } from './narration.js'
import { TIERS_FROM_TOP } from './tiers.js'

/** A standing pass may have let many turns go by, and the blank has them all. */
const MOST_NEWS = 12

/** Such as `5A 2B`. */
function printShares({ corporations }: Market, seat: Seat): string {
  const held = corporations.filter(({ shares }) => atSeat(shares, seat) > 0)
  return held.map(({ shares, name }) => atSeat(shares, seat) + name).join(' ') || '—'
}

function playersPanel({ market, exits }: View, names: readonly string[], words: Words): Panel {
  const say = words.under('breaking-black.panel')
  const rows = payoutOf(market).map((payout, index) => {
    const seat = index + 1
    const name = nameWithExit(atSeat(names, seat), whyOut(exits, seat), words)
    const shares = printShares(market, seat)
    const cash = atSeat(market.cash, seat)
    const cells = [name, String(cash), shares, String(payout)]
    return { seat, cells, text: say('player-line', { name, cash, shares, payout }) }
  })
  const headings = [say('player'), say('cash'), say('shares'), say('payout')]
  const columns = headings.map((text) => ({ text }))
  return { kind: 'table', heading: say('players'), columns, rows }
}

function corporationPanel(corporation: Corporation, names: readonly string[], words: Words): Panel {
  const say = words.under('breaking-black.panel')
  const { name, runner, cash } = corporation
  const rows = TIERS_FROM_TOP.flatMap((tier) => {
    const { factories, raw, refined, price } = tierOf(corporation, tier)
    if (factories + raw + refined === 0 && price === null) return []
    const cells = [tier, factories, raw, refined, price ?? '—'].map(String)
    const text = say('tier-line', { tier, factories, raw, refined, price: price ?? 0 })
    return { seat: runner, cells, text }
  })
  const worth = worthOf(corporation)
  const unsold = unsoldOf(corporation)
  const cost = costOfShares(corporation, unsold)
  const headings = [say('tier'), say('factories'), say('raw'), say('refined'), say('price')]
  return {
    kind: 'table',
    heading: say('corporation', { corporation: name, name: atSeat(names, runner) }),
    lead: say('accounts', { cash, worth, unsold, cost, tiers: rows.length }),
    columns: headings.map((text) => ({ text })),
    rows,
  }
}

function newsOf(consequence: Consequence, names: readonly string[], words: Words): News {
  const corporation = (consequence.type === 'turn' && consequence.corporation) || 'none'
  return {
    seat: consequence.seat,
    heading: words.say('breaking-black.story.heading', {
      name: atSeat(names, consequence.seat),
      round: consequence.round,
      corporation,
    }),
    notation: consequence.type === 'turn' ? printActions(consequence.move, words.language) : null,
    lines: describeConsequence(consequence, names, words),
  }
}

/** A few plain moves, the most instructive first. */
function ideasFor({ market }: View, own: Corporation | undefined): string[] {
  if (!own) {
    const investments = market.corporations.map(({ name }) => `invest 1${name}`)
    return [`found ${SHARES}`, `found ${FOUNDING.shares}`, ...investments]
  }
  const highest = TIERS_FROM_TOP.find((tier) => tierOf(own, tier).factories > 0) ?? 1
  return [`tier ${highest} buy 1 refine 1`, 'tier 1 build 1 buy 1 refine 1 price 3', 'tier 1 buy 1']
}

function exampleFor(view: View, seat: Seat, words: Words): Example {
  const say = words.under('breaking-black.lesson')
  const own = findCorporation(view.market, corporationBeingRun(view))
  const tried = ideasFor(view, own).map((text) => parseMove({ ...view, you: seat }, text))
  const move = tried.find((parsed) => parsed.ok)?.value ?? { actions: [] }
  const steps = own ? [say('order'), say('build'), say('buy'), say('refine'), say('price')] : []
  steps.push(say('found'), say('invest'))
  if (view.phase === 'manager') {
    const round = Math.min(view.round + 3, view.options.maxRounds + 1)
    steps.push(say('until', { round }))
  }
  const lesson = say(own ? 'running' : 'holding')
  return { text: printActions(move, words.language), lesson, steps }
}

/** How the reader's payout has changed since their last move, which left `earlier`. */
function impactOn(reader: Seat, earlier: Market | undefined, now: Market, words: Words): string[] {
  const from = earlier ? atSeat(payoutOf(earlier), reader) : OPENING_CASH
  const to = atSeat(payoutOf(now), reader)
  return from === to ? [] : [words.say('breaking-black.story.payout', { from, to })]
}

function remarksOn({ market, round, options }: View, words: Words): string[] {
  if (market.reached) return [words.say('breaking-black.remark.reached')]
  return round === options.maxRounds ? [words.say('breaking-black.remark.last-round')] : []
}

/** The corporation that is being run comes first. */
function panelsOf(view: View, names: readonly string[], words: Words): Panel[] {
  const running = corporationBeingRun(view)
  const rank = ({ name }: Corporation): number => (name === running ? 0 : 1)
  const corporations = view.market.corporations.toSorted((a, b) => rank(a) - rank(b))
  const panels = corporations.map((corporation) => corporationPanel(corporation, names, words))
  return [playersPanel(view, names, words), ...panels]
}

export function briefing({ game, names }: Protocol<BreakingBlack>, words: Words): Briefing {
  const { view, reader } = game
  const { phase, round, market } = view
  const { own, steps } = sinceOwnMove(game)
  const recent = steps.filter((step) => step !== own).flatMap(({ consequences }) => consequences)
  const isAsked = isAwaited(game) && reader !== null
  return {
    stage: words.say('breaking-black.stage', { phase, round, corporation: view.corporation ?? '' }),
    news: recent.slice(-MOST_NEWS).map((consequence) => newsOf(consequence, names, words)),
    impact: reader ? impactOn(reader, own?.consequences[0]?.market, market, words) : [],
    panels: panelsOf(view, names, words),
    remarks: isAsked ? remarksOn(view, words) : [],
    example: isAsked ? exampleFor(view, reader, words) : null,
  }
}
