/** Commands about a game, other than moving in it. */
import { confirmGuest } from '../../accounts/guests.js'
import { failure } from '../../failure.js'
import { dropOffer, giveTime, offer } from '../../play/agreements.js'
import { createGame } from '../../play/create-game.js'
import { acceptInvitation, refuseInvitation } from '../../play/invitations.js'
import { gamesProposedSince } from '../../play/lists.js'
import { resign } from '../../play/moves.js'
import { type GameReport, type Offer, protocolOf } from '../../play/report.js'
import { accepted } from '../../play/table.js'
import { say as sayAtTable } from '../../play/talk.js'
import { describeDuration } from '../../protocol/phrases.js'
import { GAME_IDS, rulesetOf } from '../../rules/catalogue.js'
import { DAY, DEFAULT_TIME_CONTROL, HOUR } from '../../rules/time-control.js'
import { sealBlocks, termsOf } from '../letters/invitation.js'
import { stateBlock } from '../letters/overview.js'
import { blankSoFar } from '../letters/parts.js'
import { type Exchange, gameOf, type Part, told } from './answer.js'

const GAMES_AN_HOUR = 20

const offerTo = (game: GameReport): Offer | null =>
  game.players.find((player) => player.offer && player !== game.reader)?.offer ?? null

export async function onOffer(exchange: Exchange, what: Offer): Promise<Part> {
  const game = await offer(exchange.office, exchange.account.id, (await gameOf(exchange)).id, what)
  return told(exchange, game.status === 'running' ? 'offered' : 'agreed', { offer: what })
}

export async function onAccept(exchange: Exchange, nonce?: string): Promise<Part> {
  const { office, account, about } = exchange
  const game = await gameOf(exchange)
  if (about.purpose === 'draw' || about.purpose === 'cancel') {
    if (!game.players.some((player) => player.offer === about.purpose)) throw failure('conflict', 'no-offer')
    return onOffer(exchange, about.purpose)
  }
  if (game.status !== 'invited' && about.purpose !== 'invitation') throw failure('conflict', 'no-offer')
  const after = await acceptInvitation(office, account.id, game.id, nonce)
  await confirmGuest(office, account)
  const state = after.status === 'invited' ? 'waiting' : after.reader?.isAwaited ? 'first' : 'later'
  return { ...told(exchange, 'accepted', { state }, stateBlock(after, exchange)), about: { purpose: 'game' } }
}

export async function onDecline(exchange: Exchange): Promise<Part> {
  const { office, account, about } = exchange
  const game = await gameOf(exchange)
  if (about.purpose === 'resign') return told(exchange, 'plays-on')
  if (!game.startedAt || about.purpose === 'invitation') {
    await refuseInvitation(office, account.id, game.id, 'decline')
    return told(exchange, 'declined')
  }
  const what = offerTo(game) ?? game.reader?.offer
  if (!what) throw failure('conflict', 'no-offer')
  await dropOffer(office, account.id, game.id, what)
  return told(exchange, 'plays-on')
}

/** Only a reply to the question resigns, and only in the turn in which it was asked. */
export async function onResign(exchange: Exchange, isInDoubt: boolean): Promise<Part> {
  const { office, account, about } = exchange
  const game = await gameOf(exchange)
  if (game.status === 'invited') throw failure('conflict', 'not-started')
  if (game.status !== 'running') return told(exchange, 'over', {}, stateBlock(game, exchange))
  if (about.purpose !== 'resign' || about.turn !== game.turn || isInDoubt) {
    return { ...told(exchange, 'resign'), about: { purpose: 'resign', turn: game.turn } }
  }
  await resign(office, account.id, game.id)
  return told(exchange, 'resigned')
}

export async function onProtocol(exchange: Exchange): Promise<Part> {
  const protocol = protocolOf(await gameOf(exchange), exchange.office.publicUrl)
  return { ...told(exchange, 'protocol', {}, ...blankSoFar(protocol, exchange.words)), withPdf: true }
}

export async function onSay(exchange: Exchange, text: string): Promise<Part> {
  await sayAtTable(exchange.office, exchange.account.id, (await gameOf(exchange)).id, text)
  return told(exchange, 'said', { text })
}

export async function onTime(exchange: Exchange, days: number): Promise<Part> {
  const game = await giveTime(exchange.office, exchange.account.id, (await gameOf(exchange)).id, days * DAY)
  return told(exchange, 'time', { time: describeDuration(days * DAY, exchange.words) }, stateBlock(game, exchange))
}

/** Names or addresses with commas between, and perhaps a format. With none, the same players on the same terms. */
export async function onInvite(exchange: Exchange, argument: string): Promise<Part> {
  const { office, account, about } = exchange
  const format = /(?:^|[ ,])(\d ?[xх×] ?\d)$/i.exec(argument)
  const typed = argument
    .slice(0, format?.index)
    .replace(/<(?:mailto:)?([^<>]*)>/g, ' $1')
    .split(/[,;]/)
  const named = typed.flatMap((name) => name.match(/\S+@\S*[^\s.]/g)?.slice(0, 1) ?? (name.trim().slice(0, 254) || []))
  const model = named.length === 0 && about.game ? await gameOf(exchange) : null
  const opponents = model ? model.players.filter((player) => player !== model.reader).map(({ name }) => name) : named
  if (opponents.length === 0) throw failure('invalid', 'invite-whom')
  if ((await gamesProposedSince(office, account.id, new Date(office.now().getTime() - HOUR))) >= GAMES_AN_HOUR) {
    throw failure('too-many', 'too-many-games', { count: GAMES_AN_HOUR })
  }
  const rules = rulesetOf(model?.ruleset ?? GAME_IDS[0] ?? '')
  const fields = format?.[1] ? [{ key: 'Format', value: format[1] }] : []
  const game = await createGame(office, account, {
    rules,
    options: model && !format ? model.options : accepted(rules.header.read(fields, opponents.length + 1)).options,
    opponents,
    timeControl: model ? model.timeControl : DEFAULT_TIME_CONTROL,
    isPrivate: model?.isPrivate ?? false,
    isCasual: model?.isCasual ?? true,
  })
  return told(exchange, 'invited', { id: game.id }, termsOf(game, exchange), ...sealBlocks(game, exchange))
}
