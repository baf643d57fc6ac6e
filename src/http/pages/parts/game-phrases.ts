/** A game's title, terms and state, for lists and headings. */
import { describeSet } from '../../../club/matches/set-scores.js'
import { needsReader } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { inSeatOrder } from '../../../play/read/report.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { describeRuledResult } from '../../../protocol/overruling.js'
import { describeTimeControl } from '../../../protocol/phrases.js'
import type { Words } from '../../../support/words.js'
import type { Visit } from '../site/visit.js'
import { localTime } from '../site/visit.js'

export const gameTitle = (game: GameHeading, words: Words): string =>
  `${words.say(`${game.ruleset}.name`)} ${game.id}`

export function describeGameTerms(game: GameHeading, words: Words): string {
  const options = presenterOf(game.ruleset).describeOptions(game.options, words)
  const clock = describeTimeControl(game.timeControl, words)
  const occasion = game.tournament ? [game.tournament.name] : describeSet(game, words)
  return [...options, clock, ...occasion].join(' · ')
}

export function describeGameState(game: GameHeading, visit: Visit): string {
  const { words } = visit
  const { status, result, reader, held } = game
  if (result) {
    const names = inSeatOrder(game).map(({ name }) => name)
    return describeRuledResult(result, game.ruling, names, words)
  }
  if (status === 'cancelled') {
    // The name of a sentence's branch cannot hold a hyphen.
    const why = game.cancelReason?.replace('-', '_') ?? ''
    return words.say('page.state.cancelled', { why })
  }
  if (reader?.isOut) return words.say('page.state.out')
  if (needsReader(game)) {
    const deadline = reader?.deadline ? localTime(reader.deadline, visit) : 'none'
    return words.say('page.state.yours', { status, deadline })
  }
  if (held) return words.say('page.state.held', { until: localTime(held.until, visit) })
  if (game.isOpen) return words.say('page.state.open')
  const awaited = game.players.filter(({ isAwaited }) => isAwaited).map(({ name }) => name)
  return words.say('page.state.waiting', { status, names: words.list(awaited) })
}

/** A format such as `4x6`, as it is printed. */
export const formatLabel = (format: string): string => format.replace('x', ' × ')
