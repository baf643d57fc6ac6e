/** Playing a position out against the bots, as a private game that counts for nothing. */
import type { Account } from '../../accounts/account.js'
import { BOT_LEVELS, botName } from '../../accounts/bots.js'
import type { GameReport } from '../../play/read/report.js'
import { matchesRunningGame } from '../../play/read/running-copy.js'
import { createGame } from '../../play/setup/create-game.js'
import { positionOf } from '../../protocol/position.js'
import { awaitedSeats, isOut } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { failure } from '../../support/failure.js'
import type { Services } from '../services.js'
import { gameAfter, readFinished } from './records.js'

export interface PlayOut {
  /** The turn that the position comes after. */
  readonly after: number
  /** By default the seat that is to move. */
  readonly seat?: Seat | undefined
  /** Of the first bot. Further seats get the other bots, the stronger first. */
  readonly level: number
}

/** Known hands stay as they are, and the rest are dealt from the cards that have not been seen. */
export async function playOut(
  services: Services,
  account: Account,
  id: string,
  { after, level, ...asked }: PlayOut,
  idempotencyKey?: string,
): Promise<GameReport> {
  const record = await readFinished(services, id, account.id)
  if (after > record.lastTurn) throw failure('invalid', 'no-such-turn', { last: record.lastTurn })
  const position = positionOf(gameAfter(record, after))
  if (!position) throw failure('conflict', 'no-position')
  if (record.owner && (await matchesRunningGame(services, record.protocol, record.owner.id))) {
    throw failure('conflict', 'twin-running')
  }
  const { options, seatCount, deal } = position.setup
  const seat = asked.seat ?? awaitedSeats(position)[0] ?? 1
  if (seat > seatCount || isOut(position, seat)) throw failure('invalid', 'no-such-seat', { seat })
  if (seatCount > BOT_LEVELS.length + 1)
    throw failure('conflict', 'too-few-bots', { count: BOT_LEVELS.length })
  const levels = new Set([level, ...BOT_LEVELS.toReversed()])
  const proposal = {
    rules: position.rules,
    options,
    opponents: [...levels].slice(0, seatCount - 1).map(botName),
    timeControl: null,
    isPrivate: true,
    isCasual: true,
    start: { deal, seat },
  }
  return createGame(services, account, proposal, idempotencyKey)
}
