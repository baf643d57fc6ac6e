/** A game in a line or two, for lists and headings. */

import type { FastifyRequest } from 'fastify'
import { describeSet } from '../../club/set-scores.js'
import type { ImportHeading } from '../../club/study/imports.js'
import { needsReader } from '../../play/read/lists.js'
import { type GameHeading, inSeatOrder } from '../../play/read/report.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { describeResult, describeTimeControl } from '../../protocol/phrases.js'
import type { Words } from '../../support/words.js'
import { momentFor, pageWords, sayOn } from './page.js'

export interface GameLine {
  readonly id: string
  readonly title: string
  readonly players: string
  readonly terms: string
  readonly state: string
  readonly needsReader: boolean
}

export const titleOf = (game: GameHeading, words: Words): string =>
  `${words.say(`${game.ruleset}.name`)} ${game.id}`

export const termsOf = (game: GameHeading, words: Words): string =>
  [
    ...presenterOf(game.ruleset).describeOptions(game.options, words),
    describeTimeControl(game.timeControl, words),
    ...(game.tournament ? [game.tournament.name] : describeSet(game, words)),
  ].join(' · ')

export function stateOf(game: GameHeading, request: FastifyRequest): string {
  const words = pageWords(request)
  const say = sayOn(request)
  const deadline = game.reader?.deadline
  if (game.result)
    return describeResult(
      game.result,
      inSeatOrder(game).map(({ name }) => name),
      words,
    )
  if (game.status === 'cancelled')
    return say('state.cancelled', { why: game.cancelReason?.replace('-', '_') ?? '' })
  if (needsReader(game))
    return say('state.yours', {
      status: game.status,
      deadline: deadline ? momentFor(request)(deadline) : 'none',
    })
  if (game.held) return say('state.held', { until: momentFor(request)(game.held.until) })
  const names = words.list(
    game.players.filter(({ isAwaited }) => isAwaited).map(({ name }) => name),
  )
  return game.isOpen ? say('state.open') : say('state.waiting', { status: game.status, names })
}

export function linesOf(games: readonly GameHeading[], request: FastifyRequest): GameLine[] {
  const words = pageWords(request)
  return games.map((game) => {
    const offers = game.players.flatMap(({ name, offer }) =>
      offer && offer !== game.reader?.offer ? sayOn(request)('state.offer', { name, offer }) : [],
    )
    return {
      id: game.id,
      title: titleOf(game, words),
      players: inSeatOrder(game)
        .map(({ name }, index) =>
          game.result ? `${name} (${words.number(game.result.scores[index] ?? 0)})` : name,
        )
        .join(' – '),
      terms: [termsOf(game, words), ...(game.endedAt ? [words.date(game.endedAt)] : [])].join(
        ' · ',
      ),
      state: [...offers, stateOf(game, request)].join(' '),
      needsReader: needsReader(game) || offers.length > 0,
    }
  })
}

export function importLines(
  imports: readonly ImportHeading[],
  request: FastifyRequest,
): GameLine[] {
  const words = pageWords(request)
  return imports.map(({ id, game, names, by, at }) => ({
    id,
    title: `${words.sayUnchecked(`${game}.name`)} ${id}`,
    players: names.join(' – '),
    terms: `${words.say('sheet.imported')} · ${by} · ${words.date(at)}`,
    state: '',
    needsReader: false,
  }))
}
