/** What players grant each other: a draw, calling the game off, and more time. */
import type { Context } from '../../db/database.js'
import { awaitedSeats } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { failure } from '../../support/failure.js'
import { DAY, HOUR, SECOND } from '../../support/time.js'
import { announce } from '../announcements.js'
import { type GameReport, type Offer, reportOn } from '../read/report.js'
import { GIFT, timeControlOf } from '../store/stored-game.js'
import { giftSchema } from '../time/clocks.js'
import { appendEvent, cancelGame, takeAction } from './actions.js'
import { playersStillIn, requireStillIn, sitDown, withPlayers } from './players.js'
import { saveProgress } from './progress.js'

const LONGEST_GIFT_DAYS = 30
const MOST_GIFTS = 20

/** An offer made and dropped over and over writes once an hour. */
const hourly = (what: Offer, now: Date): string => `${what}:${Math.floor(now.getTime() / HOUR)}`

/** Makes the offer, or agrees to it. The game ends when all who are still in have. */
export function offer(
  { db, now }: Context,
  accountId: number,
  id: string,
  what: Offer,
): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    if (sitting.game.steps.at(-1)?.action.kind === what) return reportOn(sitting, accountId)
    requireStillIn(sitting, player)
    if (what === 'cancel' && sitting.stored.set.tournamentId)
      throw failure('conflict', 'tournament-game')
    const offered = withPlayers(sitting, { offer: what }, accountId)
    const undecided = playersStillIn(offered).filter((other) => other.offer !== what)
    const news = undecided.map((other) =>
      announce(
        'offer-made',
        sitting,
        other.accountId,
        { from: accountId, offer: what },
        hourly(what, now()),
      ),
    )
    if (undecided.length > 0)
      return reportOn(await saveProgress(tx, now(), offered, news), accountId)
    const ending =
      what === 'draw'
        ? takeAction(tx, now(), offered, { kind: 'draw' })
        : cancelGame(tx, now(), offered, 'agreed')
    return reportOn(await ending, accountId)
  })
}

/** Withdraws one's own offer, or declines another's: either way it cannot come about. */
export function dropOffer(
  { db, now }: Context,
  accountId: number,
  id: string,
  what: Offer,
): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    requireStillIn(sitting, player)
    const dropped = playersStillIn(sitting)
      .filter((each) => each.offer === what)
      .reduce((current, each) => withPlayers(current, { offer: null }, each.accountId), sitting)
    const declined =
      player.offer === what ? [] : playersStillIn(sitting).filter((other) => other.offer === what)
    const news = declined.map((other) =>
      announce(
        'offer-declined',
        sitting,
        other.accountId,
        { from: accountId, offer: what },
        hourly(what, now()),
      ),
    )
    return reportOn(await saveProgress(tx, now(), dropped, news), accountId)
  })
}

/** With no `seat`: to the opponents who are to move, or else to all of them. A repeat with the same `key` changes nothing. */
export function giveTime(
  { db, now }: Context,
  accountId: number,
  id: string,
  length: number,
  { seat, key }: { seat?: Seat; key?: string } = {},
): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    requireStillIn(sitting, player)
    if (!timeControlOf(sitting.stored)) throw failure('conflict', 'no-clock')
    if (length < SECOND || length > LONGEST_GIFT_DAYS * DAY)
      throw failure('invalid', 'bad-gift', { days: LONGEST_GIFT_DAYS })
    const given = sitting.stored.events.filter(
      ({ kind, data }) => kind === GIFT && giftSchema.parse(data).from === player.seat,
    )
    if (key && given.some(({ data }) => giftSchema.parse(data).key === key))
      return reportOn(sitting, accountId)
    if (given.length >= MOST_GIFTS)
      throw failure('too-many', 'too-many-gifts', { count: MOST_GIFTS })
    const opponents = playersStillIn(sitting).filter(
      (other) => other.seat !== player.seat && other.seat === (seat ?? other.seat),
    )
    const thinking = opponents.filter((other) => awaitedSeats(sitting.game).includes(other.seat))
    const takers = thinking.length > 0 ? thinking : opponents
    if (takers.length === 0) throw failure('invalid', 'not-an-opponent')

    const seconds = Math.floor(length / SECOND)
    let after = sitting
    for (const taker of takers) {
      after = appendEvent(after, {
        kind: GIFT,
        seat: taker.seat,
        at: now(),
        data: { from: player.seat, seconds, key },
      })
    }
    const news = takers.map((taker) =>
      announce(
        'time-given',
        after,
        taker.accountId,
        { from: accountId, seconds },
        after.stored.events.length,
      ),
    )
    return reportOn(await saveProgress(tx, now(), after, news), accountId)
  })
}
