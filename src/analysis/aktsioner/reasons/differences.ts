/**
 * The ways in which the best move may do better than the played one. Each is measured, and is told
 * with the figures that it was measured from.
 */
import { DECK } from '../../../rules/aktsioner/deck.js'
import { printPlay, spell } from '../../../rules/stocks/card.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import type { Words } from '../../../support/words.js'
import { CASH } from '../board.js'
import type { Change, Play } from '../cards.js'
import { afterPlaying, type Hands } from '../hands.js'
import type { Search } from '../search.js'
import { countRivals } from '../standing.js'
import { type Course, growthOf } from './course.js'
import { threatsTo } from './threats.js'

export interface Comparison {
  readonly search: Search
  readonly played: Course
  readonly best: Course
  /** One guess at the hands, for what does not depend on the rivals' cards. */
  readonly hands: Hands
}

export interface Difference {
  /** As the logarithm of a ratio of capitals. Above zero, it is in the best move's favour. */
  readonly size: number
  tell(words: Words): string
}

const percent = (share: number): number => Math.round(100 * share)
const percentOfGrowth = (growth: number): number => 5 * Math.round(20 * Math.expm1(growth))
const colourOf = ({ colour }: Change): Colour => COLOURS[colour] ?? 'blue'
const named = (colour: Colour, words: Words): string =>
  words.say('stocks.colour.plural', { colour })

const printed = ({ card, choose }: Play, words: Words): string =>
  printPlay(DECK.named(card.name), choose, words.language)

const rivalsIn = ({ search }: Comparison): number =>
  countRivals(search.knowledge.board, search.side)

function ownGain({ search, played, best }: Comparison): Difference {
  const before = search.knowledge.board.capital(search.side)
  const figures = { before, played: played.capital, best: best.capital }
  return {
    size: growthOf(played.capital, best.capital),
    tell: (words) => words.say(played.capital > before ? 'reason.gain' : 'reason.no-gain', figures),
  }
}

function rivalLoss(comparison: Comparison): Difference {
  const { played, best } = comparison
  const rivals = rivalsIn(comparison)
  const figures = { rivals, played: played.rivalCapital, best: best.rivalCapital }
  return {
    size: growthOf(best.rivalCapital, played.rivalCapital),
    tell: (words) => words.say('reason.rival', figures),
  }
}

function exposure({ search, played, best }: Comparison): Difference | null {
  const { side, knowledge } = search
  const { after } = played
  const [worst, ...others] = threatsTo(side, after, knowledge)
  const [worstForBest] = threatsTo(side, best.after, knowledge)
  if (!worst || !worstForBest) return null
  // The reader compares the two sums, so the better move must also keep more outright.
  const isWorse =
    worst.capital < worstForBest.capital &&
    worst.capital / played.capital < worstForBest.capital / best.capital
  const worthOf = ({ colour }: Change): number => after.held(side, colour) * after.price(colour)
  const [hit] = worst.play.falls.toSorted((one, other) => worthOf(other) - worthOf(one))
  if (!hit || !isWorse || worst.capital >= played.capital) return null

  const hitsSameColour = ({ falls }: Play): boolean =>
    falls.some(({ colour }) => colour === hit.colour)
  const second = others.find(
    ({ play, capital }) => hitsSameColour(play) && capital < played.capital,
  )
  const cards = [worst, second].flatMap((threat) => (threat ? [threat.play.card.name] : []))
  const isZeroed = !after.terms.isCalm && (hit.targets[after.level(hit.colour)] ?? 0) < 10
  return {
    size: best.growth - played.growth,
    tell: (words) =>
      words.say('reason.exposure', {
        share: percent(worthOf(hit) / played.capital),
        colour: colourOf(hit),
        price: after.price(hit.colour),
        cash: after.held(side, CASH),
        zeroed: isZeroed ? 'yes' : 'no',
        count: cards.length,
        cards: words.list(cards.map((card) => spell(card)[words.language])),
        play: printed(worst.play, words),
        capital: played.capital,
        left: worst.capital,
        bestLeft: worstForBest.capital,
      }),
  }
}

function gift(comparison: Comparison): Difference | null {
  const { played, best } = comparison
  const reply = played.usualReply
  if (!reply || played.rivalGrowth <= 0) return null
  const price = played.after.price(reply.rise.colour)
  const isLeftCheap = price < best.after.price(reply.rise.colour)
  const figures = {
    rivals: rivalsIn(comparison),
    played: percentOfGrowth(played.rivalGrowth),
    best: Math.max(0, percentOfGrowth(best.rivalGrowth)),
  }
  return {
    size: played.rivalGrowth - Math.max(0, best.rivalGrowth),
    tell(words) {
      const all = { ...figures, play: printed(reply, words) }
      const colour = named(colourOf(reply.rise), words)
      return isLeftCheap
        ? words.say('reason.cheap-colour', { ...all, colour, price })
        : words.say('reason.reply', all)
    },
  }
}

function nextTurn({ played, best }: Comparison): Difference | null {
  const next = best.usualNext
  if (!next || best.nextGrowth <= 0) return null
  const figures = {
    played: Math.max(0, percentOfGrowth(played.nextGrowth)),
    best: percentOfGrowth(best.nextGrowth),
  }
  return {
    size: best.nextGrowth - Math.max(0, played.nextGrowth),
    tell: (words) => words.say('reason.next', { ...figures, card: spell(next.card.name) }),
  }
}

/** Near even chances, a point of them is worth about this much of the logarithm of capital. */
const GROWTH_PER_CHANCE = 2.7

/** The same board is evaluated with each of the two hands that the moves leave. */
function spentCard({ search, played, best, hands }: Comparison): Difference | null {
  const { side, knowledge } = search
  if (played.card === best.card || played.card.size > best.card.size) return null
  const chancesWithout = ({ card }: Course): number =>
    search.chancesAt({ board: best.after, hands: afterPlaying(hands, side, card) })
  const figures = {
    card: spell(played.card.name),
    other: spell(best.card.name),
    before: knowledge.board.capital(side),
    played: played.capital,
    best: best.capital,
  }
  return {
    size: GROWTH_PER_CHANCE * (chancesWithout(best) - chancesWithout(played)),
    tell: (words) => words.say('reason.spent', figures),
  }
}

export const differencesIn = (comparison: Comparison): Difference[] =>
  [ownGain, rivalLoss, exposure, gift, nextTurn, spentCard].flatMap(
    (find) => find(comparison) ?? [],
  )

/** Two moves with the same play differ only in what is bought after it. */
function tellHoldings({ search, played, best }: Comparison, words: Words): string {
  const shareOf = ({ after, capital }: Course, asset: number): number =>
    percent((after.held(search.side, asset) * (asset === CASH ? 1 : after.price(asset))) / capital)
  const assets = [...COLOURS, 'cash' as const].map((name, asset) => ({
    name,
    played: shareOf(played, asset),
    best: shareOf(best, asset),
  }))
  const excess = (asset: (typeof assets)[number]): number => asset.played - asset.best
  const less = assets.reduce((one, other) => (excess(other) > excess(one) ? other : one))
  const more = assets.reduce((one, other) => (excess(other) < excess(one) ? other : one))
  const tell = ({ name, ...shares }: typeof less): string =>
    name === 'cash'
      ? words.say('reason.in-cash', shares)
      : words.say('reason.in-colour', { ...shares, colour: name })
  return words.say('reason.holdings', { less: tell(less), more: tell(more) })
}

/** For when capitals explain nothing, as when a player who is behind has to take a risk. */
export function tellOdds(comparison: Comparison, words: Words): string {
  const { search, played, best } = comparison
  const figures = { played: percent(played.aheadShare), best: percent(best.aheadShare) }
  const { round, terms } = search.knowledge.board
  const isLast = round === terms.rounds
  if (figures.best > figures.played) {
    return words.say(isLast ? 'reason.odds-at-end' : 'reason.odds', figures)
  }
  const pricesAfter = ({ after }: Course): string =>
    COLOURS.map((_, colour) => after.price(colour)).join('/')
  if (pricesAfter(played) === pricesAfter(best) && played.capital === best.capital) {
    return tellHoldings(comparison, words)
  }
  return words.say('reason.later', {
    played: played.capital,
    playedRival: played.rivalCapital,
    playedPrices: pricesAfter(played),
    best: best.capital,
    bestRival: best.rivalCapital,
    bestPrices: pricesAfter(best),
  })
}
