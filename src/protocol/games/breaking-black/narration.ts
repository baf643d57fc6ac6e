/** A turn in words. */
import { findCorporation, payoutOf, worthOf } from '../../../rules/breaking-black/corporation.js'
import {
  type ActionResult,
  type BreakingBlack,
  type Consequence,
  type RunnerChange,
  TIERS,
} from '../../../rules/breaking-black/model.js'
import type { Preview } from '../../../rules/ruleset.js'
import { atSeat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'

function describeDeed(
  { action, corporation, sum, factoriesSold = 0 }: ActionResult,
  words: Words,
): string {
  const say = (key: string, more = {}): string =>
    words.sayUnchecked(`breaking-black.story.${key}`, {
      corporation,
      sum,
      factoriesSold,
      tier: 'tier' in action ? action.tier : 0,
      count: 'count' in action ? action.count : 0,
      ...more,
    })
  if (action.do === 'price')
    return action.price === null ? say('no-price') : say('price', { price: action.price })
  if (action.do === 'refine' && action.tier === TIERS) return say('retail')
  if (action.do !== 'buy') return say(action.do)
  return action.tier === 1
    ? say('crude')
    : (action.from ?? corporation) === corporation
      ? say('move-up')
      : say('buy', { from: action.from })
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
  const { passUntil } = consequence.move
  const run =
    consequence.deeds.length > 0 && findCorporation(consequence.market, consequence.corporation)
  return [
    ...consequence.deeds.map((deed) => describeDeed(deed, words)),
    ...changes,
    ...(run
      ? [
          words.say('breaking-black.story.standing', {
            corporation: run.name,
            cash: run.cash,
            worth: worthOf(run),
          }),
        ]
      : []),
    ...(passUntil ? [words.say('breaking-black.story.pass-until', { round: passUntil })] : []),
  ]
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
