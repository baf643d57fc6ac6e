/** All of a player's games in one letter: the daily digest, and the answer to `games`. */
import {
  gamesEndedSince,
  gamesLeftSince,
  needsReader,
  openGamesOf,
} from '../../../play/read/lists.js'
import { type GameHeading, inSeatOrder, readGame } from '../../../play/read/report.js'
import { talkHeardSince } from '../../../play/talk/remarks.js'
import { describeResult } from '../../../protocol/phrases.js'
import type { Recipient } from '../../context.js'
import { mailtoLink } from '../../tokens.js'
import { type Block, code, heading, type Letter, list, note, text } from '../letter.js'
import { termsOf } from './invitation.js'
import { briefingOn, newsBlocks, pageButton, pageLink, recentBlocks, subjectOf } from './parts.js'
import { deadlineBlocks, standingOffers } from './turn.js'

const MOST_GAMES = 100
/** Gmail cuts a letter at 102 kB. */
const MOST_POSITIONS = 10

/** A link that opens a new letter about the game, since a reply to this one names no game. */
async function writeButton(game: GameHeading, recipient: Recipient): Promise<Block[]> {
  const { replyAddress } = recipient.context
  if (!replyAddress) return pageButton(game, recipient)
  const purpose = game.status === 'invited' ? 'invitation' : 'game'
  const url = await mailtoLink(recipient, replyAddress, { purpose, game: game.id, turn: game.turn })
  const say = recipient.words.under('letter.overview', { id: game.id })
  const write: Block = needsReader(game)
    ? { kind: 'button', label: say(`write-${purpose}`), url }
    : { kind: 'link', label: say('write'), url }
  return [write, pageLink(game.id, recipient)]
}

function describeAwaited(
  { name, deadline, leaveUntil }: GameHeading['players'][number],
  { words, when, context }: Recipient,
): string {
  if (!deadline) return words.name(name)
  const away = leaveUntil && leaveUntil > context.now() ? 'yes' : 'no'
  return words.say('letter.overview.until', { name, deadline: when(deadline), away })
}

function stateOf(game: GameHeading, recipient: Recipient): string {
  const { words, when } = recipient
  if (game.result) {
    const names = inSeatOrder(game).map(({ name }) => name)
    return describeResult(game.result, names, words)
  }
  if (game.status === 'cancelled') return words.say('letter.cancelled.title', { id: game.id })
  if (game.reader?.isOut) return words.say('page.state.out')
  if (game.held) return words.say('letter.overview.held', { until: when(game.held.until) })
  const awaited = game.players.filter(({ isAwaited }) => isAwaited)
  const names = awaited.map((player) => describeAwaited(player, recipient)).join('; ')
  const state = game.status === 'invited' ? 'invited' : 'waiting'
  return words.say(`letter.overview.${state}`, { names })
}

export const stateBlock = (game: GameHeading, recipient: Recipient): Block =>
  text(stateOf(game, recipient))

async function positionOf(id: string, recipient: Recipient): Promise<Block[]> {
  const game = await readGame(recipient.context, id, recipient.account.id)
  const { news, impact, panels, remarks, example } = briefingOn(game, recipient)
  return [
    ...newsBlocks({ news, impact: [] }, recipient.words),
    ...(impact.length > 0 ? [list(impact)] : []),
    ...recentBlocks(game, recipient),
    ...panels.flatMap((panel): Block[] => [note(`${panel.heading}:`), { kind: 'panel', panel }]),
    ...remarks.map(text),
    ...(example ? [code(recipient.words.say('letter.turn.example'), example.text)] : []),
  ]
}

function invitationBlocks(game: GameHeading, recipient: Recipient): Block[] {
  const { words, context } = recipient
  return [
    ...(game.isRematch ? [text(words.say('letter.rematch.note'))] : []),
    termsOf(game, recipient),
    ...(context.replyAddress ? [note(words.say('letter.overview.answer'))] : []),
  ]
}

async function sectionBody(
  game: GameHeading,
  recipient: Recipient,
  withPosition: boolean,
): Promise<Block[]> {
  if (!needsReader(game)) return [stateBlock(game, recipient)]
  if (game.status === 'invited') return invitationBlocks(game, recipient)
  return [
    text(recipient.words.say('letter.overview.your-move')),
    ...deadlineBlocks(game, recipient),
    ...(withPosition ? await positionOf(game.id, recipient) : []),
  ]
}

export async function sectionsOn(
  games: readonly GameHeading[],
  recipient: Recipient,
): Promise<Block[]> {
  const blocks: Block[] = []
  for (const [index, game] of games.entries()) {
    const body = await sectionBody(game, recipient, index < MOST_POSITIONS)
    const button = await writeButton(game, recipient)
    const title = heading(subjectOf(game, recipient.words))
    blocks.push(title, ...body, ...standingOffers(game, recipient), ...button)
  }
  return blocks
}

export async function overviewBlocks(recipient: Recipient): Promise<Block[]> {
  const games = await openGamesOf(recipient.context, recipient.account.id, MOST_GAMES)
  if (games.length === 0) return [text(recipient.words.say('letter.overview.none'))]
  return sectionsOn(games, recipient)
}

/** `null` on a day with nothing to do and no news. */
export async function digestLetter(recipient: Recipient, since: Date): Promise<Letter | null> {
  const { context, account, words } = recipient
  const open = await openGamesOf(context, account.id, MOST_GAMES)
  const ended = await gamesEndedSince(context, account.id, since, MOST_GAMES)
  const left = await gamesLeftSince(context, account.id, since, MOST_GAMES)
  const talk = (await talkHeardSince(context, account.id, since)).slice(-MOST_GAMES)
  const count = open.filter(needsReader).length
  const hasOffers = open.some((game) => standingOffers(game, recipient).length > 0)
  if (count + left.length + ended.length + talk.length === 0 && !hasOffers) return null

  const blocks = await sectionsOn([...open, ...left, ...ended], recipient)
  const remarks = talk.map(({ game, name, text: remark }) => {
    const said = words.say('letter.remark.said', { name, text: remark })
    return `${game}, ${said}`
  })
  if (remarks.length > 0) blocks.push(heading(words.say('letter.overview.talk')), list(remarks))
  const title = words.say('letter.overview.digest', { count })
  return { subject: title, title, blocks, about: { purpose: 'account' } }
}
