/** A player gives the opponents more time. */
import type { Context } from '../../db/database.js'
import { awaitedSeats } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { failure } from '../../support/failure.js'
import { DAY, SECOND } from '../../support/time.js'
import { announce } from '../announcements.js'
import type { GameReport } from '../read/report.js'
import { giftsIn, withIncident } from '../store/events.js'
import type { GameRef } from '../store/game-ref.js'
import { type LoadedGame, timeControlOf } from '../store/stored-game.js'
import { changeAsPlayer } from '../turns/player-command.js'
import { playersStillIn, requireStillIn, type SeatedPlayer } from '../turns/players.js'
import { progress } from '../turns/progress.js'

const LONGEST_GIFT_DAYS = 30
const MOST_GIFTS = 20

/** With no seat named, the opponents who are to move, or else all of them. */
function receiversOf(loaded: LoadedGame, giver: Seat, named?: Seat): SeatedPlayer[] {
  const opponents = playersStillIn(loaded).filter(({ seat }) => seat !== giver)
  if (named !== undefined) return opponents.filter(({ seat }) => seat === named)
  const thinking = opponents.filter(({ seat }) => awaitedSeats(loaded.game).includes(seat))
  return thinking.length > 0 ? thinking : opponents
}

/** A repeat with the same `key` changes nothing. */
export function giveTime(
  context: Context,
  accountId: number,
  ref: GameRef,
  length: number,
  { seat, key }: { seat?: Seat; key?: string } = {},
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) => {
    requireStillIn(loaded, player)
    if (!timeControlOf(loaded.stored)) throw failure('conflict', 'no-clock')
    if (length < SECOND || length > LONGEST_GIFT_DAYS * DAY) {
      throw failure('invalid', 'bad-gift', { days: LONGEST_GIFT_DAYS })
    }
    const given = giftsIn(loaded.stored).filter(({ from }) => from === player.seat)
    if (key && given.some((gift) => gift.key === key)) return null
    if (given.length >= MOST_GIFTS) {
      throw failure('too-many', 'too-many-gifts', { count: MOST_GIFTS })
    }
    const receivers = receiversOf(loaded, player.seat, seat)
    if (receivers.length === 0) throw failure('invalid', 'not-an-opponent')

    const seconds = Math.floor(length / SECOND)
    const gift = { kind: 'time', from: player.seat, seconds, key } as const
    let after = loaded
    for (const receiver of receivers) after = withIncident(after, receiver.seat, gift, now)
    const occasion = after.stored.events.length
    const news = receivers.map((receiver) =>
      announce('time-given', after, receiver.accountId, { from: accountId }, occasion),
    )
    return progress(after, now, news)
  })
}
