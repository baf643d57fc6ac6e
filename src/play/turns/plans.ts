/** A player's held move and conditional moves, which are not played yet. Nobody else may see them. */
import { z } from 'zod'
import { momentAfter } from '../../rules/clock.js'
import type { ConditionalLine } from '../../rules/ruleset.js'
import type { Refusal } from '../../support/outcome.js'
import { wordsIn } from '../../support/words.js'
import type { Incident } from '../store/incidents.js'
import type { StoredGame, StoredPlayer } from '../store/stored-game.js'

const heldSchema = z.object({
  /** Canonical. */
  text: z.string(),
  arrivedAt: z.coerce.date(),
  until: z.coerce.date(),
  /** In milliseconds. It is stored once an outage has put `until` off. */
  length: z.number().optional(),
})
export type HeldMove = z.infer<typeof heldSchema>

const linesSchema = z.array(z.object({ if: z.string(), play: z.string() }))

export const heldMoveOf = ({ held }: StoredPlayer): HeldMove | null =>
  held === null ? null : heldSchema.parse(held)

/** Nobody can take a move back while the server or its mailbox is away, so that time is added. */
export function prolongedHold({ pauses }: StoredGame, player: StoredPlayer): HeldMove | null {
  const held = heldMoveOf(player)
  if (!held) return null
  const outages = pauses
    .filter(({ accountId }) => accountId === null)
    .map(({ from, to }) => ({ from: from.getTime(), to: to.getTime() }))
  const start = held.arrivedAt.getTime()
  const length = held.length ?? held.until.getTime() - start
  const until = momentAfter(start, length, outages)
  return until > held.until.getTime() ? { ...held, length, until: new Date(until) } : held
}

export const heldAsJson = (held: HeldMove | null): StoredPlayer['held'] =>
  held && { ...held, arrivedAt: held.arrivedAt.toISOString(), until: held.until.toISOString() }

export const conditionsOf = ({ conditions }: StoredPlayer): ConditionalLine[] =>
  linesSchema.parse(conditions ?? [])

export const UNMET_CONDITIONS: Incident = { kind: 'plan-dropped', plan: 'conditions', why: 'unmet' }

export function illegalPlan(play: string, refusal: Refusal): Incident {
  const cause = { en: wordsIn('en').explain(refusal), ru: wordsIn('ru').explain(refusal) }
  return { kind: 'plan-illegal', play, cause }
}
