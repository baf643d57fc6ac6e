/** Commands about a game, other than moving in it. */
import { confirmGuest } from '../../../accounts/guests.js'
import { type GameReport, type Offer, protocolOf } from '../../../play/read/report.js'
import { acceptInvitation, refuseInvitation } from '../../../play/setup/invitations.js'
import { addRemark } from '../../../play/talk/remarks.js'
import { giveTime } from '../../../play/time/gifts.js'
import { resign, resume } from '../../../play/turns/moves.js'
import { dropOffer, offer } from '../../../play/turns/offers.js'
import { describeDuration } from '../../../protocol/phrases.js'
import { failure } from '../../../support/failure.js'
import { DAY } from '../../../support/time.js'
import { stateBlock } from '../../out/letters/overview.js'
import { blankSoFar } from '../../out/letters/parts.js'
import { type Exchange, type Part, told } from '../answer.js'

const offerTo = (game: GameReport): Offer | null =>
  game.players.find((player) => player.offer && player !== game.reader)?.offer ?? null

export async function onOffer(exchange: Exchange, what: Offer): Promise<Part> {
  const game = await offer(
    exchange.context,
    exchange.account.id,
    (await exchange.game.read()).id,
    what,
  )
  return told(exchange, game.status === 'running' ? 'offered' : 'agreed', { offer: what })
}

export async function onAccept(exchange: Exchange, nonce?: string): Promise<Part> {
  const { context, account, about } = exchange
  const game = await exchange.game.read()
  if (about.purpose === 'draw' || about.purpose === 'cancel') {
    if (!game.players.some((player) => player.offer === about.purpose))
      throw failure('conflict', 'no-offer')
    return onOffer(exchange, about.purpose)
  }
  if (game.status !== 'invited' && about.purpose !== 'invitation')
    throw failure('conflict', 'no-offer')
  const after = await acceptInvitation(context, account.id, game.id, nonce)
  await confirmGuest(context, account)
  const state = after.status === 'invited' ? 'waiting' : after.reader?.isAwaited ? 'first' : 'later'
  return {
    ...told(exchange, 'accepted', { state }, stateBlock(after, exchange)),
    about: { purpose: 'game' },
  }
}

export async function onDecline(exchange: Exchange): Promise<Part> {
  const { context, account, about } = exchange
  const game = await exchange.game.read()
  if (about.purpose === 'resign') return told(exchange, 'plays-on')
  if (!game.startedAt || about.purpose === 'invitation') {
    await refuseInvitation(context, account.id, game.id, 'decline')
    return told(exchange, 'declined')
  }
  const what = offerTo(game) ?? game.reader?.offer
  if (!what) throw failure('conflict', 'no-offer')
  await dropOffer(context, account.id, game.id, what)
  return told(exchange, offerTo(game) ? 'offer-declined' : 'offer-withdrawn')
}

/** Only a reply to the question resigns, and only in the turn in which it was asked. */
export async function onResign(exchange: Exchange, isInDoubt: boolean): Promise<Part> {
  const { context, account, about } = exchange
  const game = await exchange.game.read()
  if (game.status === 'invited') throw failure('conflict', 'not-started')
  if (game.status !== 'running') return told(exchange, 'over', {}, stateBlock(game, exchange))
  if (about.purpose !== 'resign' || about.turn !== game.turn || isInDoubt) {
    return { ...told(exchange, 'resign'), about: { purpose: 'resign', turn: game.turn } }
  }
  const { status } = await resign(context, account.id, game.id)
  return told(exchange, 'resigned', { status })
}

export async function onProtocol(exchange: Exchange): Promise<Part> {
  const protocol = protocolOf(await exchange.game.read(), exchange.context.publicUrl)
  return {
    ...told(exchange, 'protocol', {}, ...blankSoFar(protocol, exchange.words)),
    withPdf: true,
  }
}

export async function onSay(exchange: Exchange, text: string): Promise<Part> {
  const { id, players } = await exchange.game.read()
  await addRemark(exchange.context, exchange.account.id, id, text)
  return told(exchange, 'said', { text, opponents: players.length - 1 })
}

export async function onTime(exchange: Exchange, days: number): Promise<Part> {
  const game = await giveTime(
    exchange.context,
    exchange.account.id,
    (await exchange.game.read()).id,
    days * DAY,
  )
  return told(
    exchange,
    'time',
    { time: describeDuration(days * DAY, exchange.words) },
    stateBlock(game, exchange),
  )
}

export async function onResume(exchange: Exchange): Promise<Part> {
  await resume(exchange.context, exchange.account.id, (await exchange.game.read()).id)
  return told(exchange, 'resumed')
}
