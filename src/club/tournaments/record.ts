/** The organiser's acts and the players' withdrawals, in words. */
import { z } from 'zod'
import { describeDuration } from '../../protocol/phrases.js'
import { SECOND } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import type { Entrant, Tournament } from './tournament.js'

type RecordedAct = Tournament['acts'][number]
type Players = readonly Pick<Entrant, 'accountId' | 'name'>[]

const actKindSchema = z.enum(['extension', 'ruling', 'withdrawal', 'start', 'cancellation'])
export type ActKind = z.infer<typeof actKindSchema>

function sentenceOf({ kind, byId, playerId }: RecordedAct): ActKind | 'ruled-draw' | 'left' {
  if (kind === 'ruling' && !playerId) return 'ruled-draw'
  if (kind === 'withdrawal' && playerId === byId) return 'left'
  return actKindSchema.parse(kind)
}

export function describeAct(players: Players, act: RecordedAct, words: Words): string {
  const { by, game, playerId, seconds, reason } = act
  const what = words.say(`scores.act.${sentenceOf(act)}`, {
    by,
    game: game ?? '',
    name: players.find(({ accountId }) => accountId === playerId)?.name ?? '',
    time: describeDuration((seconds ?? 0) * SECOND, words),
  })
  if (!reason) return what
  // Another sentence may follow, so the reason must end like one.
  const stop = /[.!?…]$/.test(reason) ? '' : '.'
  return `${what} ${words.say('scores.act.reason', { reason })}${stop}`
}

export const describeDatedAct = (players: Players, act: RecordedAct, words: Words): string =>
  `${words.date(act.at)}: ${describeAct(players, act, words)}`
