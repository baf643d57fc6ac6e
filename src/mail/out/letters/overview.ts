/** All of a player's games in one letter: the daily digest, and the answer to `games`. */
import { gamesEndedSince, needsReader, openGamesOf } from '../../../play/read/lists.js'
import { type GameHeading, inSeatOrder, readGame } from '../../../play/read/report.js'
import { talkHeardSince } from '../../../play/talk/remarks.js'
import { describeResult } from '../../../protocol/phrases.js'
import type { Recipient } from '../../context.js'
import { mailtoLink } from '../../tokens.js'
import { type Block, code, heading, type Letter, list, note, text } from '../letter.js'
import { termsOf } from './invitation.js'
import { briefingOn, newsBlocks, pageButton, subjectOf } from './parts.js'
import { deadlineBlocks, standingOffers } from './turn.js'

const MOST_GAMES = 100
/** Gmail cuts a letter at 102 kB. */
const MOST_POSITIONS = 10

async function writeButton(game: GameHeading, recipient: Recipient): Promise<Block[]> {
  const { replyAddress } = recipient.context
  if (!replyAddress) return pageButton(game, recipient)
  const purpose = game.status === 'invited' ? 'invitation' : 'game'
  const url = await mailtoLink(recipient, replyAddress, { purpose, game: game.id, turn: game.turn })
  const label = recipient.words.sayUnchecked(
    `letter.overview.${needsReader(game) ? `write-${purpose}` : 'write'}`,
    {
      id: game.id,
    },
  )
  return [{ kind: needsReader(game) ? 'button' : 'link', label, url }]
}

function stateOf(game: GameHeading, { words, when, context }: Recipient): string {
  if (game.result)
    return describeResult(
      game.result,
      inSeatOrder(game).map(({ name }) => name),
      words,
    )
  if (game.status === 'cancelled') return words.say('letter.cancelled.title', { id: game.id })
  if (game.held) return words.say('letter.overview.held', { until: when(game.held.until) })
  const awaited = game.players.filter(({ isAwaited }) => isAwaited)
  const names = awaited.map(({ name, deadline, leaveUntil }) => {
    const isAway = leaveUntil && leaveUntil > context.now()
    return deadline
      ? words.say('letter.overview.until', {
          name,
          deadline: when(deadline),
          away: isAway ? 'yes' : 'no',
        })
      : name
  })
  return words.say(
    game.status === 'invited' ? 'letter.overview.invited' : 'letter.overview.waiting',
    {
      names: names.join('; '),
    },
  )
}

export const stateBlock = (game: GameHeading, recipient: Recipient): Block =>
  text(stateOf(game, recipient))

async function positionOf(id: string, recipient: Recipient): Promise<Block[]> {
  const briefing = briefingOn(
    await readGame(recipient.context, id, recipient.account.id),
    recipient,
  )
  const { news, impact, panels, remarks, example } = briefing
  return [
    ...newsBlocks({ news, impact: [] }, recipient.words),
    ...(impact.length > 0 ? [list(impact)] : []),
    ...panels.flatMap((panel): Block[] => [note(`${panel.heading}:`), { kind: 'panel', panel }]),
    ...remarks.map(text),
    ...(example ? [code(recipient.words.say('letter.turn.example'), example.text)] : []),
  ]
}

async function sectionOn(
  game: GameHeading,
  recipient: Recipient,
  withPosition: boolean,
): Promise<Block[]> {
  const body = async (): Promise<Block[]> => {
    if (!needsReader(game)) return [stateBlock(game, recipient)]
    if (game.status === 'invited')
      return [
        ...(game.isRematch ? [text(recipient.words.say('letter.rematch.note'))] : []),
        termsOf(game, recipient),
        ...(recipient.context.replyAddress
          ? [note(recipient.words.say('letter.overview.answer'))]
          : []),
      ]
    return [
      text(recipient.words.say('letter.overview.your-move')),
      ...deadlineBlocks(game, recipient),
      ...(withPosition ? await positionOf(game.id, recipient) : []),
    ]
  }
  return [
    heading(subjectOf(game, recipient.words)),
    ...(await body()),
    ...standingOffers(game, recipient),
    ...(await writeButton(game, recipient)),
  ]
}

async function sectionsOn(games: readonly GameHeading[], recipient: Recipient): Promise<Block[]> {
  const blocks: Block[] = []
  for (const [index, game] of games.entries())
    blocks.push(...(await sectionOn(game, recipient, index < MOST_POSITIONS)))
  return blocks
}

export async function overviewBlocks(recipient: Recipient): Promise<Block[]> {
  const games = await openGamesOf(recipient.context, recipient.account.id, MOST_GAMES)
  return games.length > 0
    ? sectionsOn(games, recipient)
    : [text(recipient.words.say('letter.overview.none'))]
}

/** `null` on a day with nothing to do and no news. */
export async function digestLetter(recipient: Recipient, since: Date): Promise<Letter | null> {
  const { context, account, words } = recipient
  const open = await openGamesOf(context, account.id, MOST_GAMES)
  const ended = await gamesEndedSince(context, account.id, since, MOST_GAMES)
  const talk = (await talkHeardSince(context, account.id, since)).slice(-MOST_GAMES)
  const count = open.filter(needsReader).length
  if (
    count + ended.length + talk.length === 0 &&
    open.every((game) => standingOffers(game, recipient).length === 0)
  )
    return null
  const title = words.say('letter.overview.digest', { count })
  const said = talk.map(
    ({ game, name, text: remark }) =>
      `${game}, ${words.say('letter.remark.said', { name, text: remark })}`,
  )
  const blocks = [
    ...(await sectionsOn([...open, ...ended], recipient)),
    ...(said.length > 0 ? [heading(words.say('letter.overview.talk')), list(said)] : []),
  ]
  return { subject: title, title, blocks, about: { purpose: 'account' } }
}
