/** A tournament's public record: each act in words. */
import { z } from 'zod'
import { describeDuration } from '../../protocol/phrases.js'
import { SECOND } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import type { Entrant, RecordedAct, Tournament } from './tournament.js'

type Players = readonly Pick<Entrant, 'accountId' | 'name'>[]

const actKindSchema = z.enum([
  'extension',
  'round-extension',
  'ruling',
  'retraction',
  'withdrawal',
  'late-entry',
  'appointment',
  'amendment',
  'start',
  'cancellation',
])
export type ActKind = z.infer<typeof actKindSchema>

type Sentence = ActKind | 'ruled-draw' | 'retracted-draw' | 'left' | 'dismissal'

function sentenceOf({ kind, byId, playerId }: RecordedAct): Sentence {
  if (kind === 'ruling' && !playerId) return 'ruled-draw'
  if (kind === 'retraction' && !playerId) return 'retracted-draw'
  if (kind === 'appointment' && !playerId) return 'dismissal'
  if (kind === 'withdrawal' && playerId === byId) return 'left'
  return actKindSchema.parse(kind)
}

export function describeAct(
  players: Players,
  act: RecordedAct,
  words: Words,
  timeZone = 'UTC',
): string {
  const { by, game, playerId, seconds, round, deadline, reason } = act
  const what = words.say(`scores.act.${sentenceOf(act)}`, {
    by,
    game: game ?? '',
    name: players.find(({ accountId }) => accountId === playerId)?.name ?? '',
    time: describeDuration((seconds ?? 0) * SECOND, words),
    round: round ?? 0,
    deadline: deadline ? words.moment(deadline, timeZone) : '',
  })
  if (!reason) return what
  // Another sentence may follow, so the reason must end like one.
  const stop = /[.!?…]$/.test(reason) ? '' : '.'
  return `${what} ${words.say('scores.act.reason', { text: reason })}${stop}`
}

export const describeActIn = (tournament: Tournament, act: RecordedAct, words: Words): string =>
  describeAct(tournament.people, act, words, tournament.terms.timeZone)

export const describeDatedAct = (players: Players, act: RecordedAct, words: Words): string =>
  `${words.date(act.at)}: ${describeAct(players, act, words)}`
