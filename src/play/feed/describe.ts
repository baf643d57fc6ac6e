/** The feed in words. The page, the API and the letters all take their sentences from here. */
import { describeUndoneMove } from '../../protocol/games/shared-parts.js'
import { joinPresent } from '../../protocol/lists.js'
import {
  describeDuration,
  describeMargin,
  describePlaces,
  describeResult,
} from '../../protocol/phrases.js'
import type { Seat } from '../../rules/seat.js'
import { SECOND } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import { type GameHeading, type GameReport, inSeatOrder } from '../read/report.js'
import { type Offer, offerSchema } from '../store/incidents.js'
import type { FeedEntry } from './entries.js'

type Who = 'you' | 'other' | 'nobody'

function personAt(game: GameHeading, seat: Seat | null): { who: Who; name: string } {
  const player = seat === null ? undefined : game.players.find((each) => each.seat === seat)
  if (!player) return { who: 'nobody', name: '' }
  return { who: seat === game.reader?.seat ? 'you' : 'other', name: player.name }
}

function describeFinish(game: GameHeading, words: Words): string {
  const { result } = game
  if (!result) return ''
  const names = inSeatOrder(game).map(({ name }) => name)
  const places = `${describePlaces(result, names, words).join('; ')}.`
  return joinPresent(
    [describeResult(result, names, words), places, describeMargin(result, words)],
    ' ',
  )
}

function describeCancellation(game: GameReport, words: Words): string {
  const { players, seen, cancelReason } = game
  const refuser = players.find(({ answer }) => answer === 'declined' || answer === 'withdrawn')
  const absent = players.filter(({ seat }) =>
    seen?.steps.every(({ action }) => !('seat' in action) || action.seat !== seat),
  )
  const say = words.under('feed.cancelled', {
    name: refuser?.name ?? '',
    absent: words.list(absent.map(({ name }) => name)),
  })
  return say(cancelReason ?? 'agreed')
}

export function describeEntry(entry: FeedEntry, game: GameReport, words: Words): string {
  const say = words.under('feed', personAt(game, entry.seat))
  switch (entry.kind) {
    case 'finished':
      return describeFinish(game, words)
    case 'cancelled':
      return describeCancellation(game, words)
    case 'move':
      return say('move', { label: `${entry.round}.${entry.seat}` })
    case 'sealed':
    case 'plan-played':
      return say(entry.kind, { move: entry.move })
    case 'takeback': {
      const moves = entry.undone.map((move) => `${describeUndoneMove(move, words)}.`)
      return [say('takeback'), ...moves].join(' ')
    }
    case 'time': {
      const giver = personAt(game, entry.from)
      const time = describeDuration(entry.seconds * SECOND, words)
      return say('time', { by: giver.who, giver: giver.name, time })
    }
    case 'plan-illegal':
      return say(entry.kind, { play: entry.play, cause: entry.cause })
    case 'plan-dropped':
      return say(entry.kind, { plan: entry.plan, why: entry.why })
    default:
      return 'offer' in entry ? say(entry.kind, { offer: entry.offer }) : say(entry.kind)
  }
}

export interface OpenOffer {
  readonly offer: Offer
  readonly text: string
  /** The reader has made it, or has agreed to it. */
  readonly isOwn: boolean
}

/** Each offer that awaits answers, once, however many have agreed to it. */
export function openOffersIn(game: GameHeading, words: Words): OpenOffer[] {
  return offerSchema.options.flatMap((offer) => {
    const agreed = game.players.filter((player) => player.offer === offer)
    const [first] = agreed
    if (!first) return []
    const names = words.list(agreed.map(({ name }) => name))
    const text =
      agreed.length === 1
        ? words.say('feed.offer-made', { ...personAt(game, first.seat), offer })
        : words.say('feed.offer-shared', { names, offer })
    return { offer, text, isOwn: game.reader?.offer === offer }
  })
}
