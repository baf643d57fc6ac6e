/** Commands about a game, other than moving in it. */

import { plainLine } from '../../../accounts/fields.js'
import { confirmGuest } from '../../../accounts/guests.js'
import { type GameReport, protocolOf } from '../../../play/read/report.js'
import { acceptInvitation, refuseInvitation } from '../../../play/setup/invitations.js'
import { notDealt } from '../../../play/store/access.js'
import type { Offer } from '../../../play/store/incidents.js'
import { addRemark } from '../../../play/talk/remarks.js'
import { giveTime } from '../../../play/time/gifts.js'
import { resign, resume } from '../../../play/turns/moves.js'
import { dropOffer, offer } from '../../../play/turns/offers.js'
import { describeDuration } from '../../../protocol/phrases.js'
import { failure } from '../../../support/failure.js'
import { DAY } from '../../../support/time.js'
import { stateBlock } from '../../out/letters/overview.js'
import { blankSoFar } from '../../out/letters/parts.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Requests } from '../read/requests.js'
import { hasCommand, hasMove } from '../read/requests.js'
import type { Reply } from '../reply.js'
import { numberIn } from './command.js'
import { outOfTurn } from './out-of-turn.js'
import { onTakeback } from './takeback.js'

const LONGEST_NONCE = 100

/** Of several, the one that the letter was about. */
function offerToReader({ players, reader }: GameReport, { about }: Reply): Offer | null {
  const offers = players.flatMap((player) => (player === reader ? [] : (player.offer ?? [])))
  return offers.find((each) => each === about.purpose) ?? offers[0] ?? null
}

const isOverForReader = ({ seen, endedAt, reader }: GameReport): boolean =>
  seen !== null && (endedAt !== null || reader?.isOut === true)

export async function onOffer(reply: Reply, what: 'draw' | 'cancel'): Promise<Part> {
  const { id } = await reply.game.read()
  const { status } = await offer(reply.context, reply.account.id, id, what)
  return partSaying(reply, status === 'running' ? 'offered' : 'agreed', { offer: what })
}

function nonceIn({ commands }: Requests): string | undefined {
  const typed = commands.find(({ name }) => name === 'nonce')?.argument
  return plainLine(LONGEST_NONCE).safeParse(typed?.slice(0, LONGEST_NONCE)).data
}

function stateAfterAccepting({ status, reader }: GameReport): 'waiting' | 'first' | 'later' {
  if (status === 'invited') return 'waiting'
  return reader?.isAwaited ? 'first' : 'later'
}

export async function onAccept(reply: Reply, _: string, requests: Requests): Promise<Part | null> {
  if (hasCommand(requests, 'decline')) throw failure('invalid', 'yes-and-no')
  const { context, account } = reply
  const { purpose } = reply.about
  const game = await reply.game.read()
  if (purpose === 'draw' || purpose === 'cancel' || purpose === 'takeback') {
    const isOffered = game.players.some((player) => player.offer === purpose)
    if (!isOffered) throw failure('conflict', 'no-offer')
    return purpose === 'takeback' ? onTakeback(reply, '', requests) : onOffer(reply, purpose)
  }
  if (game.status !== 'invited' && purpose !== 'invitation') throw failure('conflict', 'no-offer')
  if (isOverForReader(game)) return outOfTurn(game, reply)
  const after = await acceptInvitation(context, account.id, game.id, nonceIn(requests))
  if (after.status === 'cancelled') throw notDealt(after.status)
  await confirmGuest(context, account)
  const part = partSaying(reply, 'accepted', { state: stateAfterAccepting(after) })
  return { ...withBlocks(part, stateBlock(after, reply)), about: { purpose: 'game' } }
}

export async function onDecline(reply: Reply, _: string, requests: Requests): Promise<Part> {
  if (hasCommand(requests, 'accept')) throw failure('invalid', 'yes-and-no')
  const { context, account, about } = reply
  const game = await reply.game.read()
  if (isOverForReader(game)) return outOfTurn(game, reply)
  if (game.status === 'cancelled')
    return withBlocks(partSaying(reply, 'over'), stateBlock(game, reply))
  if (about.purpose === 'resign') return partSaying(reply, 'plays-on')
  if (!game.startedAt || about.purpose === 'invitation') {
    await refuseInvitation(context, account.id, game.id, 'decline')
    return partSaying(reply, 'declined')
  }
  const theirs = offerToReader(game, reply)
  const what = theirs ?? game.reader?.offer
  if (!what) throw failure('conflict', 'no-offer')
  await dropOffer(context, account.id, game.id, what)
  return partSaying(reply, theirs ? 'offer-declined' : 'offer-withdrawn')
}

/** Only a reply to the question resigns, and only in the turn in which it was asked. */
export async function onResign(reply: Reply, _: string, requests: Requests): Promise<Part> {
  const { context, account, about } = reply
  const game = await reply.game.read()
  if (!game.seen) throw notDealt(game.status)
  if (isOverForReader(game)) return outOfTurn(game, reply)
  const answersQuestion = about.purpose === 'resign' && about.turn === game.turn
  const isContradicted = hasMove(requests) || hasCommand(requests, 'decline')
  if (!answersQuestion || isContradicted) {
    return { ...partSaying(reply, 'resign'), about: { purpose: 'resign', turn: game.turn } }
  }
  const { status } = await resign(context, account.id, game.id)
  return partSaying(reply, 'resigned', { status })
}

export async function onProtocol(reply: Reply): Promise<Part> {
  const protocol = protocolOf(await reply.game.read(), reply.context.publicUrl)
  const part = withBlocks(partSaying(reply, 'protocol'), ...blankSoFar(protocol, reply.words))
  return { ...part, withPdf: true }
}

/** A full stop keeps a remark that ends in a word from running into the next. */
const joinRemarks = (remarks: readonly string[]): string =>
  remarks.reduce((all, next) => `${all}${/[\p{L}\d]$/u.test(all) ? '.' : ''} ${next}`.trim(), '')

/** The first `say` of a letter passes on the words of all, so that the others get one letter. */
export async function onSay(reply: Reply, own: string, requests: Requests): Promise<Part | null> {
  const remarks = requests.commands.flatMap(({ name, argument }) =>
    name === 'say' ? argument : [],
  )
  if (own !== remarks[0]) return null
  const text = joinRemarks(remarks.filter(Boolean))
  const { id, players } = await reply.game.read()
  await addRemark(reply.context, reply.account.id, id, text)
  return partSaying(reply, 'said', { text, opponents: players.length - 1 })
}

export async function onTime(reply: Reply, argument: string): Promise<Part> {
  const length = (numberIn(argument) ?? 0) * DAY
  const { id } = await reply.game.read()
  const game = await giveTime(reply.context, reply.account.id, id, length)
  const part = partSaying(reply, 'time', { time: describeDuration(length, reply.words) })
  return withBlocks(part, stateBlock(game, reply))
}

export async function onResume(reply: Reply): Promise<Part> {
  const { id } = await reply.game.read()
  await resume(reply.context, reply.account.id, id)
  return partSaying(reply, 'resumed')
}
