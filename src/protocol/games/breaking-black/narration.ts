/** A turn in words. */

import { TIERS } from '../../../rules/breaking-black/constants.js'
import { findCorporation, payoutOf, worthOf } from '../../../rules/breaking-black/corporation.js'
import type {
  ActionResult,
  BreakingBlack,
  Consequence,
  RunnerChange,
} from '../../../rules/breaking-black/model.js'
import type { Preview } from '../../../rules/ruleset.js'
import { atSeat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'

function describeDeed(
  { action, corporation, sum, factoriesSold = 0 }: ActionResult,
  words: Words,
): string {
  const tier = 'tier' in action ? action.tier : 0
  const count = 'count' in action ? action.count : 0
  const say = words.under('breaking-black.story', { corporation, sum, factoriesSold, tier, count })
  switch (action.do) {
    case 'price':
      return action.price === null ? say('no-price') : say('price', { price: action.price })
    case 'refine':
      return say(tier === TIERS ? 'retail' : 'refine')
    case 'buy': {
      if (tier === 1) return say('crude')
      const from = action.from ?? corporation
      return from === corporation ? say('move-up') : say('buy', { from })
    }
    default:
      return say(action.do)
  }
}

const describeChange = (
  { corporation, runner }: RunnerChange,
  names: readonly string[],
  words: Words,
): string =>
  words.say(`breaking-black.story.${runner ? 'control' : 'closed'}`, {
    corporation,
    name: runner ? atSeat(names, runner) : '',
  })

export function describeConsequence(
  consequence: Consequence,
  names: readonly string[],
  words: Words,
): string[] {
  const name = atSeat(names, consequence.seat)
  if (consequence.type === 'resume') return [words.say('breaking-black.story.resume', { name })]
  const changes = consequence.changes.map((change) => describeChange(change, names, words))
  if (consequence.type === 'out')
    return [words.say(`story.${consequence.why}`, { name }), ...changes]
  const say = words.under('breaking-black.story')
  const { deeds, market, corporation, move } = consequence
  const lines = [...deeds.map((deed) => describeDeed(deed, words)), ...changes]
  const own = findCorporation(market, corporation)
  if (own && deeds.length > 0) {
    lines.push(say('standing', { corporation: own.name, cash: own.cash, worth: worthOf(own) }))
  }
  if (move.passUntil) lines.push(say('pass-until', { round: move.passUntil }))
  return lines
}

export function describePreview(
  { view, consequences }: Preview<BreakingBlack>,
  names: readonly string[],
  words: Words,
): string[] {
  const { market, you } = view
  const money = { cash: atSeat(market.cash, you ?? 1), payout: atSeat(payoutOf(market), you ?? 1) }
  return [
    ...consequences.flatMap((consequence) => describeConsequence(consequence, names, words)),
    words.say('breaking-black.story.outcome', money),
    ...(market.reached ? [words.say('breaking-black.remark.reached')] : []),
  ]
}
