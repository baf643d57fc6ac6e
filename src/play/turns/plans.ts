/** What a player has decided but the game has not seen yet. Nobody else may learn of either. */
import { z } from 'zod'
import type { ConditionalLine } from '../../rules/ruleset.js'
import type { StoredPlayer } from '../store/stored-game.js'

const heldSchema = z.object({
  /** Canonical. */
  text: z.string(),
  arrivedAt: z.coerce.date(),
  until: z.coerce.date(),
})
export type HeldMove = z.infer<typeof heldSchema>

const linesSchema = z.array(z.object({ if: z.string(), play: z.string() }))

export const heldMoveOf = ({ held }: StoredPlayer): HeldMove | null =>
  heldSchema.nullable().parse(held)

export const conditionsOf = ({ conditions }: StoredPlayer): ConditionalLine[] =>
  linesSchema.parse(conditions ?? [])
