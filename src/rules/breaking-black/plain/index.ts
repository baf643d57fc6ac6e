/** Turns the phrases of a turn into the notation, against the market. */

import { ok } from '../../../support/outcome.js'
import { certain, distinct, doubtful, type Guess, refine } from '../../plain/doubt.js'
import { parse } from '../../plain/grammar.js'
import type { Ruleset } from '../../ruleset.js'
import { seatsUpTo } from '../../seat.js'
import { FOUNDING, SHARES, TIERS } from '../constants.js'
import { findCorporation, unsoldOf } from '../corporation.js'
import type { BreakingBlack, View } from '../model.js'
import { LEXICON } from './lexicon.js'
import { type ActionPhrase, type Phrase, RULES } from './phrases.js'
import { fittedToSums, takeSums } from './sums.js'

/** An action in the notation. One of a shareholder has tier 0, since those come last. */
interface Step {
  readonly tier: number
  readonly text: string
}

interface Draft {
  readonly steps: readonly Step[]
  /** The tier last named, which goes for the actions after it. */
  readonly tier?: number
  /** A tier that the letter names anywhere, which is the likeliest for an action with none. */
  readonly likelyTier?: number
  readonly lastAction?: ActionPhrase
  readonly passUntil?: number
  readonly hasPass?: boolean
}

const MOST_DRAFTS = 10

function isOnShares({ verb, noun, name, isFrom, tier }: ActionPhrase, draft: Draft): boolean {
  if (verb === 'invest' || verb === 'found') return true
  if (verb !== 'buy' && verb !== 'sell') return false
  if (noun) return noun === 'shares'
  if (verb === 'sell') return name !== undefined
  const followsFounding = draft.steps.at(-1)?.text.startsWith('found') === true
  return followsFounding || (name !== undefined && !isFrom && !(tier ?? draft.tier))
}

/** A founder takes five shares, so a smaller count can only be of those bought on top. */
function foundersShares({ count, isMore }: ActionPhrase, taken: number): Guess<number>[] {
  if (count === undefined) return [certain(taken)]
  if (count === 'all') return [certain(SHARES)]
  if (count < FOUNDING.shares || (isMore && count === FOUNDING.shares))
    return [certain(taken + count)]
  return [certain(count)]
}

function shareDeals(phrase: ActionPhrase, { market, you }: View): Guess<string>[] {
  const verb = phrase.verb === 'sell' ? 'sell' : 'invest'
  const names = phrase.name ? [phrase.name] : market.corporations.map(({ name }) => name)
  const deals = names.map((name) => {
    const corporation = findCorporation(market, name)
    const held = corporation?.shares[(you ?? 0) - 1] ?? 0
    const all = verb === 'sell' || !corporation ? held : unsoldOf(corporation)
    const text = `${verb} ${typeof phrase.count === 'number' ? phrase.count : Math.max(1, all)}${name}`
    return phrase.count === undefined ? doubtful(text, 'missing-part') : certain(text)
  })
  return deals.length > 0 ? deals : [doubtful(verb, 'missing-part')]
}

function withShareAction(draft: Draft, phrase: ActionPhrase, view: View): Guess<Draft>[] {
  const taken = Number(/^found (\d+)/.exec(draft.steps.at(-1)?.text ?? '')?.[1])
  const isOpen = phrase.name !== undefined && findCorporation(view.market, phrase.name)
  const addsToFounding = taken > 0 && !isOpen && (phrase.verb === 'buy' || phrase.verb === 'invest')
  const earlier = addsToFounding ? draft.steps.slice(0, -1) : draft.steps
  const isFounding = addsToFounding || phrase.verb === 'found'
  const counts = foundersShares(phrase, addsToFounding ? taken : FOUNDING.shares)
  const texts = isFounding
    ? refine(counts, (count) => [certain(`found ${count}`)])
    : shareDeals(phrase, view)
  return refine(texts, (text) => [certain({ ...draft, steps: [...earlier, { tier: 0, text }] })])
}

function corporateTexts({ verb, count, name, at }: ActionPhrase): Guess<string>[] {
  const amount = count === 'all' ? '*' : (count ?? '')
  if (verb === 'unprice') return [certain('price none')]
  if (verb === 'price' && (at ?? amount) === '') return [doubtful('price none', 'missing-part', 1)]
  if (verb === 'price' || verb === 'sell') return [certain(`price ${at ?? amount}`)]
  if (verb === 'build' || verb === 'refine') return [certain(`${verb} ${amount}`)]
  const seller = name ? ` from ${name}` : ''
  if (amount !== '') return [certain(`buy ${amount}${seller}`)]
  return ['1', '*'].map((guess) => doubtful(`buy ${guess}${seller}`, 'missing-part'))
}

function withCorporateAction(draft: Draft, phrase: ActionPhrase): Guess<Draft>[] {
  const isCrude = phrase.noun === 'crude' && !phrase.name
  const named = phrase.tier ?? draft.tier ?? (isCrude ? 1 : undefined)
  const unnamed = seatsUpTo(TIERS).map((tier) => {
    return draft.likelyTier
      ? doubtful(tier, 'missing-part', Number(tier !== draft.likelyTier))
      : certain(tier)
  })
  const tiers = named ? [certain(named)] : unnamed
  // Only the first tier buys crude, so the tier before it may not be meant.
  if (isCrude && !phrase.tier && named !== 1) tiers.push(certain(1))
  return refine(corporateTexts(phrase), (text) =>
    refine(tiers, (tier) => {
      const isRepeated = draft.steps.some((step) => step.tier === tier && step.text === text)
      const next = { ...draft, tier, steps: [...draft.steps, { tier, text }] }
      const isInWords = phrase.noun !== undefined || draft.steps.length === 0
      return isRepeated && isInWords ? [certain(next), certain(draft)] : [certain(next)]
    }),
  )
}

function withPhrase(draft: Draft, phrase: Phrase, view: View): Guess<Draft>[] {
  if ('tierFromNow' in phrase) return [certain({ ...draft, tier: phrase.tierFromNow })]
  if ('passUntil' in phrase) {
    return [certain({ ...draft, hasPass: true, passUntil: phrase.passUntil ?? draft.passUntil })]
  }
  const { lastAction: last } = draft
  if (phrase.verb === 'same' && !last) return []
  const action =
    phrase.verb === 'same' && last ? { noun: last.noun, ...phrase, verb: last.verb } : phrase
  const next = { ...draft, lastAction: action }
  return isOnShares(action, draft)
    ? withShareAction(next, action, view)
    : withCorporateAction(next, action)
}

function print(steps: readonly Step[], passUntil: number | undefined): string {
  const actions = steps.map(({ tier, text }) => (tier > 0 ? `tier ${tier} ${text}` : text))
  if (passUntil) actions.push(`pass until ${passUntil}`)
  return actions.join('; ') || 'pass'
}

function textsOf({ steps, passUntil, hasPass }: Draft): Guess<string>[] {
  if (steps.length === 0 && !hasPass) return [doubtful('', 'missing-part', 1)]
  // People tell of the tiers from the first up, while the rules take them from the last down.
  const rank = ({ tier, text }: Step): number => (text.startsWith('found') ? -1 : tier)
  const inOrder = steps.toSorted((a, b) => rank(b) - rank(a))
  return [certain(print(steps, passUntil)), doubtful(print(inOrder, passUntil), 'guessed', 1)]
}

function withSums(draft: Draft, sums: readonly number[]): Guess<Draft>[] {
  if (sums.length === 0) return [certain(draft)]
  let fitted = [certain<readonly Step[]>([])]
  for (const { tier, text } of draft.steps) {
    const texts = fittedToSums(text, sums)
    fitted = refine(fitted, (steps) =>
      refine(texts, (text) => [certain([...steps, { tier, text }])]),
    )
    fitted = distinct(fitted, MOST_DRAFTS)
  }
  return refine(fitted, (steps) => [certain({ ...draft, steps })])
}

function tierNamedIn(phrase: Phrase): number | undefined {
  if ('tierFromNow' in phrase) return phrase.tierFromNow
  return 'verb' in phrase ? phrase.tier : undefined
}

function draftsFrom(phrases: readonly Phrase[], view: View): Guess<Draft>[] {
  const tiers = phrases.map(tierNamedIn)
  let drafts = [certain<Draft>({ steps: [], likelyTier: tiers.find(Boolean) })]
  for (const phrase of phrases) {
    const next = refine(drafts, (draft) => withPhrase(draft, phrase, view))
    drafts = distinct(next, MOST_DRAFTS)
  }
  return drafts
}

export const plainWords: Ruleset<BreakingBlack>['plainWords'] = {
  lexicon: LEXICON,
  interpret(view, tokens) {
    const { sums, others } = takeSums(tokens)
    const drafts = refine(parse(RULES, others), (phrases) => draftsFrom(phrases, view))
    const fitted = refine(drafts, (draft) => withSums(draft, sums))
    const texts = refine(fitted, textsOf)
    return refine(texts, (text) => [certain(ok(text))])
  },
}
