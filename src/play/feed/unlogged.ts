/** Release 0.1.0 kept some news in its jobs and not in the log, and such a job may still be waiting. */
import type { DroppedMove, Payloads } from '../../db/jobs.js'
import type { Seat } from '../../rules/seat.js'
import type { GameReport } from '../read/report.js'
import { type Incident, offerSchema } from '../store/incidents.js'
import { illegalPlan, UNMET_CONDITIONS } from '../turns/plans.js'

function withEntry(game: GameReport, incident: Incident, seat: Seat | null): GameReport {
  const at = game.feed.at(-1)?.at ?? game.createdAt
  return { ...game, feed: [...game.feed, { ...incident, at, turn: game.turn, seat }] }
}

export function withDroppedMove(game: GameReport, dropped: DroppedMove | undefined): GameReport {
  if (!dropped) return game
  const incident =
    dropped === 'unmet' ? UNMET_CONDITIONS : illegalPlan(dropped.play, dropped.refusal)
  return withEntry(game, incident, game.reader?.seat ?? null)
}

export function withDeclinedOffer(game: GameReport, job: Payloads['offer-declined']): GameReport {
  const isLogged = game.feed.some((entry) => 'offer' in entry)
  if (isLogged) return game
  const seat = game.players.find(({ accountId }) => accountId === job.from)?.seat ?? null
  return withEntry(game, { kind: 'offer-declined', offer: offerSchema.parse(job.offer) }, seat)
}
