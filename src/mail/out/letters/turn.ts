/** The turn notice: all that is needed to choose a move, and then the blank so far. */
import type { DroppedMove } from '../../../db/jobs.js'
import { openOffersIn } from '../../../play/feed/describe.js'
import { withDroppedMove } from '../../../play/feed/unlogged.js'
import { hasFinishedOne } from '../../../play/read/lists.js'
import { type GameHeading, type GameReport, protocolOf } from '../../../play/read/report.js'
import type { Briefing } from '../../../protocol/games/presenter.js'
import { describeTimeLeft } from '../../../protocol/phrases.js'
import { MINUTE } from '../../../support/time.js'
import type { Recipient } from '../../context.js'
import { type Block, code, heading, type Letter, list, note, text } from '../letter.js'
import {
  blankSoFar,
  briefingOn,
  gameLetter,
  newsBlocks,
  pageButton,
  panelBlocks,
  recentBlocks,
} from './parts.js'

/** A player's first notices in a kind of game teach its notation. */
const MOVES_TAUGHT = 3

export function deadlineBlocks(game: GameHeading, { words, when, context }: Recipient): Block[] {
  const deadline = game.reader?.deadline
  if (!deadline || deadline <= context.now()) return []
  // Unrounded, a letter sent a moment into a week's turn would say "6 days 23 hours".
  const exact = deadline.getTime() - context.now().getTime()
  const rounded = Math.round(exact / MINUTE) * MINUTE
  const left = describeTimeLeft(rounded || exact, words)
  return [text(words.say('letter.turn.deadline', { deadline: when(deadline), left }))]
}

export function standingOffers(game: GameHeading, { words, context }: Recipient): Block[] {
  const howToAnswer = context.replyAddress ? 'by-reply' : 'by-page'
  const unanswered = openOffersIn(game, words).filter(({ isOwn }) => !isOwn)
  return unanswered.map(({ offer, text: offered }) => {
    const how = words.say(`letter.offer.${howToAnswer}`, { offer })
    return text(`${offered} ${how}`)
  })
}

async function isFirstTimer(
  { seen, ruleset }: GameReport,
  { context, account }: Recipient,
): Promise<boolean> {
  const actions = seen?.steps.map(({ action }) => action) ?? []
  const made = actions.filter((action) => action.kind === 'move' && action.seat === seen?.reader)
  return made.length < MOVES_TAUGHT && !(await hasFinishedOne(context, account.id, ruleset))
}

/** A legal move from the reader's own position. */
export function exampleBlocks({ example }: Briefing, { words }: Recipient): Block[] {
  return example ? [text(example.lesson), code(words.say('letter.turn.example'), example.text)] : []
}

export function howToMove(briefing: Briefing, recipient: Recipient, teaches: boolean): Block[] {
  const { example, remarks } = briefing
  const { words, context } = recipient
  const say = words.under('letter.turn')
  const blocks = remarks.map(text)
  if (context.replyAddress) blocks.push(text(say('by-reply')))
  blocks.push(...exampleBlocks(briefing, recipient))
  if (teaches && example?.steps.length) blocks.push(list(example.steps))
  if (!context.replyAddress) blocks.push(note(say('by-page')))
  else if (teaches) blocks.push(text(say('try')))
  return blocks
}

async function composeNotice(
  game: GameReport,
  recipient: Recipient,
  beforeLesson: readonly Block[] = [],
): Promise<Letter> {
  const { words, context } = recipient
  const protocol = protocolOf(game, context.publicUrl)
  const briefing = briefingOn(game, recipient)
  const say = words.under('letter.turn', { id: game.id, stage: briefing.stage })
  const { turn, steps } = protocol.game
  const news = steps.length === 0 ? [text(say('first'))] : newsBlocks(briefing, words)
  const teaches = await isFirstTimer(game, recipient)
  const blocks = [
    ...news,
    ...recentBlocks(game, recipient),
    ...standingOffers(game, recipient),
    ...panelBlocks(briefing.panels),
    heading(say('how')),
    ...beforeLesson,
    ...howToMove(briefing, recipient, teaches),
    ...pageButton(game, recipient),
    ...blankSoFar(protocol, words),
  ]
  return gameLetter(game, recipient, say('title'), blocks, { turn })
}

export function turnNotice(
  game: GameReport,
  recipient: Recipient,
  dropped?: DroppedMove,
): Promise<Letter> {
  const isLatestTurn = game.turn === game.seen?.turn
  const deadline = isLatestTurn ? deadlineBlocks(game, recipient) : []
  return composeNotice(withDroppedMove(game, dropped), recipient, deadline)
}

/** The notice again, so that the move can be made from the reminder alone. */
export async function reminderLetter(
  game: GameReport,
  recipient: Recipient,
  isLast: boolean,
): Promise<Letter> {
  const { words, context } = recipient
  const notice = await composeNotice(game, recipient)
  const lead = [
    ...deadlineBlocks(game, recipient),
    ...(context.replyAddress ? [note(words.say('letter.reminder.leave'))] : []),
  ]
  const title = words.say(`letter.reminder.${isLast ? 'last' : 'half'}`, { id: game.id })
  return { ...notice, title, blocks: [...lead, ...notice.blocks] }
}
