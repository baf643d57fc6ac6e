/** The position as a notice gives it: the players, and then each corporation's chain. */
import {
  costOfShares,
  findCorporation,
  payoutOf,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import {
  type BreakingBlack,
  type Consequence,
  type Corporation,
  FOUNDING,
  OPENING_CASH,
  SHARES,
  TIERS,
  type View,
} from '../../../rules/breaking-black/model.js'
import { parseMove } from '../../../rules/breaking-black/notation.js'
import { printActions } from '../../../rules/breaking-black/print.js'
import { corporationBeingRun } from '../../../rules/breaking-black/turn.js'
import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { whyOut } from '../../../rules/seats-out.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Briefing, Example, News, Panel } from '../presenter.js'
import { isAwaited, sinceOwnMove } from '../shared-parts.js'
import { describeConsequence } from './narration.js'

/** A standing pass may have let many turns go by, and the blank has them all. */
const MOST_NEWS = 12

function playersPanel({ market, exits }: View, names: readonly string[], words: Words): Panel {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`breaking-black.panel.${key}`, figures)
  const rows = payoutOf(market).map((payout, index) => {
    const out = whyOut(exits, index + 1)
    const name = atSeat(names, index + 1) + (out ? ` (${words.say(`out.${out}`)})` : '')
    const shares =
      market.corporations
        .flatMap((each) => (each.shares[index] ? [each.shares[index] + each.name] : []))
        .join(' ') || '—'
    const cash = atSeat(market.cash, index + 1)
    return {
      seat: index + 1,
      cells: [name, String(cash), shares, String(payout)],
      text: say('player-line', { name, cash, shares, payout }),
    }
  })
  return {
    kind: 'table',
    heading: say('players'),
    columns: ['player', 'cash', 'shares', 'payout'].map((key) => ({ text: say(key) })),
    rows,
  }
}

function corporationPanel(corporation: Corporation, names: readonly string[], words: Words): Panel {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`breaking-black.panel.${key}`, figures)
  const { name, runner, cash } = corporation
  const rows = seatsUpTo(TIERS)
    .reverse()
    .map((tier) => ({ tier, ...tierOf(corporation, tier) }))
    .filter(({ factories, raw, refined, price }) => factories + raw + refined > 0 || price !== null)
    .map((tier) => ({
      seat: runner,
      cells: [tier.tier, tier.factories, tier.raw, tier.refined, tier.price ?? '—'].map(String),
      text: say('tier-line', { ...tier, price: tier.price ?? 0 }),
    }))
  return {
    kind: 'table',
    heading: say('corporation', { corporation: name, name: atSeat(names, runner) }),
    lead: say('accounts', {
      cash,
      worth: worthOf(corporation),
      unsold: unsoldOf(corporation),
      cost: costOfShares(corporation, unsoldOf(corporation)),
      tiers: rows.length,
    }),
    columns: ['tier', 'factories', 'raw', 'refined', 'price'].map((key) => ({ text: say(key) })),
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

/** The first of a few plain ideas that is legal here. */
function exampleFor(view: View, seat: Seat, words: Words): Example {
  const own = findCorporation(view.market, corporationBeingRun(view))
  const highest = seatsUpTo(TIERS).findLast((tier) => own && tierOf(own, tier).factories > 0) ?? 1
  const ideas = own
    ? [`tier ${highest} buy 1 refine 1`, 'tier 1 build 1 buy 1 refine 1 price 3', 'tier 1 buy 1']
    : [
        `found ${SHARES}`,
        `found ${FOUNDING.shares}`,
        ...view.market.corporations.map(({ name }) => `invest 1${name}`),
      ]
  const [move = { actions: [] }] = ideas
    .map((text) => parseMove({ ...view, you: seat }, text))
    .flatMap((parsed) => (parsed.ok ? [parsed.value] : []))
  const steps = [
    ...(own ? ['order', 'build', 'buy', 'refine', 'price'] : []),
    'found',
    'invest',
    ...(view.phase === 'manager' ? ['until'] : []),
  ]
  return {
    text: printActions(move, words.language),
    lesson: words.say(`breaking-black.lesson.${own ? 'running' : 'holding'}`),
    steps: steps.map((step) =>
      words.sayUnchecked(`breaking-black.lesson.${step}`, {
        round: Math.min(view.round + 3, view.options.maxRounds + 1),
      }),
    ),
  }
}

export function briefing({ game, names }: Protocol<BreakingBlack>, words: Words): Briefing {
  const { view, reader } = game
  const { own, steps } = sinceOwnMove(game)
  const fresh = steps.filter((step) => step !== own).flatMap(({ consequences }) => consequences)
  const payoutIn = (market: View['market'] | undefined): number =>
    market && reader ? atSeat(payoutOf(market), reader) : OPENING_CASH
  const [from, to] = [payoutIn(own?.consequences[0]?.market), payoutIn(view.market)]
  const asks = isAwaited(game) && reader !== null
  const running = corporationBeingRun(view)
  const corporations = view.market.corporations.toSorted(
    (a, b) => Number(b.name === running) - Number(a.name === running),
  )
  const remark = view.market.reached
    ? 'reached'
    : view.round === view.options.maxRounds && 'last-round'
  return {
    stage: words.say('breaking-black.stage', {
      phase: view.phase,
      round: view.round,
      corporation: view.corporation ?? '',
    }),
    news: fresh.slice(-MOST_NEWS).map((consequence) => newsOf(consequence, names, words)),
    impact: from === to ? [] : [words.say('breaking-black.story.payout', { from, to })],
    panels: [
      playersPanel(view, names, words),
      ...corporations.map((corporation) => corporationPanel(corporation, names, words)),
    ],
    remarks: asks && remark ? [words.say(`breaking-black.remark.${remark}`)] : [],
    example: asks ? exampleFor(view, reader, words) : null,
  }
}
