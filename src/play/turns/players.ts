/** The players of a game that has been dealt. */
import { isOut, whyCannotAct } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { accepted } from '../accepted.js'
import { notDealt } from '../store/access.js'
import { type Offer, offerSchema } from '../store/incidents.js'
import type { LoadedGame, StoredGame, StoredPlayer } from '../store/stored-game.js'

export type SeatedPlayer = StoredPlayer & { readonly seat: Seat }

export const seatedPlayers = ({ stored }: LoadedGame): SeatedPlayer[] =>
  stored.players.filter((player): player is SeatedPlayer => player.seat !== null)

export const playersStillIn = (loaded: LoadedGame): SeatedPlayer[] =>
  seatedPlayers(loaded).filter(({ seat }) => !isOut(loaded.game, seat))

export const isBot = ({ set }: StoredGame, accountId: number): boolean =>
  set.invitations.some((each) => each.accountId === accountId && Boolean(each.account.botLevel))

export const offerOf = ({ offer }: StoredPlayer): Offer | null =>
  offer === null ? null : offerSchema.parse(offer)

export function seatedPlayer(loaded: LoadedGame, accountId: number): SeatedPlayer {
  const player = seatedPlayers(loaded).find((each) => each.accountId === accountId)
  if (!player) throw notDealt(loaded.stored.status)
  return player
}

export function requireStillIn({ game }: LoadedGame, { seat }: SeatedPlayer): void {
  const refused = whyCannotAct(game, seat)
  if (refused) accepted(refused)
}

export function withPlayer(
  { stored, game }: LoadedGame,
  accountId: number,
  changes: Partial<StoredPlayer>,
): LoadedGame {
  const players = stored.players.map((player) =>
    player.accountId === accountId ? { ...player, ...changes } : player,
  )
  return { stored: { ...stored, players }, game }
}

/** Clears the offers of one kind, or all of them. */
export function withoutOffers({ stored, game }: LoadedGame, kind?: string): LoadedGame {
  const players = stored.players.map((player) =>
    kind === undefined || player.offer === kind ? { ...player, offer: null } : player,
  )
  return { stored: { ...stored, players }, game }
}
