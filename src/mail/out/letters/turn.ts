/** The turn notice: first all that a move is chosen from, in a narrow column; then the blank so far. */
import type { DroppedMove } from '../../../db/jobs.js'
import { hasFinishedOne } from '../../../play/read/lists.js'
import { type GameHeading, type GameReport, protocolOf } from '../../../play/read/report.js'
import type { Briefing } from '../../../protocol/games/presenter.js'
import { describeTimeLeft } from '../../../protocol/phrases.js'
import { MINUTE } from '../../../support/time.js'
import type { Recipient } from '../../context.js'
import { type Block, code, heading, type Letter, list, note, text } from '../letter.js'
import { blankSoFar, briefingOn, gameLetter, newsBlocks, pageButton } from './parts.js'

const MOVES_TAUGHT = 3

export function deadlineBlocks(game: GameHeading, { words, when, context }: Recipient): Block[] {
  const deadline = game.reader?.deadline
  if (!deadline || deadline <= context.now()) return []
  // To the nearest minute, so that a letter sent a moment after the turn began does not say "6 days 23 hours".
  const exact = deadline.getTime() - context.now().getTime()
  const left = describeTimeLeft(Math.round(exact / MINUTE) * MINUTE || exact, words)
  return [text(words.say('letter.turn.deadline', { deadline: when(deadline), left }))]
}

export function standingOffers(game: GameHeading, { words, context }: Recipient): Block[] {
  const others = game.players.filter(({ offer }) => offer && offer !== game.reader?.offer)
  const how = context.replyAddress ? 'by-reply' : 'by-page'
  return others.map(({ name, offer }) =>
    text(
      `${words.sayUnchecked(`letter.offer.${offer}`, { name })} ${words.say(`letter.offer.${how}`, { offer: offer ?? '', id: game.id, site: context.publicUrl })}`,
    ),
  )
}

async function isFirstTimer(
  { seen, ruleset }: GameReport,
  { context, account }: Recipient,
): Promise<boolean> {
  const made =
    seen?.steps.filter(({ action }) => action.kind === 'move' && action.seat === seen.reader) ?? []
  return made.length < MOVES_TAUGHT && !(await hasFinishedOne(context, account.id, ruleset))
}

export function howToMove(
  game: GameReport,
  { example, remarks }: Briefing,
  recipient: Recipient,
  teaches: boolean,
): Block[] {
  const { words, context } = recipient
  const say = (key: string): string =>
    words.sayUnchecked(`letter.turn.${key}`, {
      id: game.id,
      turn: game.seen?.turn ?? 0,
      site: context.publicUrl,
    })
  return [
    ...remarks.map(text),
    ...(context.replyAddress ? [text(say('by-reply'))] : []),
    ...(example ? [text(example.lesson), code(say('example'), example.text)] : []),
    ...(teaches && example?.steps.length ? [list(example.steps)] : []),
    ...(context.replyAddress ? (teaches ? [text(say('try'))] : []) : [note(say('by-page'))]),
  ]
}

function droppedBlocks(dropped: DroppedMove | undefined, { words }: Recipient): Block[] {
  if (!dropped) return []
  if (dropped === 'unmet') return [text(words.say('letter.condition.unmet'))]
  return [
    text(
      words.say('letter.condition.dropped', {
        play: dropped.play,
        cause: words.explain(dropped.refusal),
      }),
    ),
  ]
}

async function noticeWith(
  game: GameReport,
  recipient: Recipient,
  afterNews: Block[],
  beforeLesson: Block[],
): Promise<Letter> {
  const { words, context } = recipient
  const protocol = protocolOf(game, context.publicUrl)
  const briefing = briefingOn(game, recipient)
  const say = (key: string): string =>
    words.sayUnchecked(`letter.turn.${key}`, { id: game.id, stage: briefing.stage })
  const { turn, steps } = protocol.game
  const blocks = [
    ...(steps.length === 0 ? [text(say('first'))] : newsBlocks(briefing, words)),
    ...afterNews,
    ...standingOffers(game, recipient),
    ...briefing.panels.flatMap((panel): Block[] => [
      heading(panel.heading),
      { kind: 'panel', panel },
    ]),
    heading(say('how')),
    ...beforeLesson,
    ...howToMove(game, briefing, recipient, await isFirstTimer(game, recipient)),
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
  const isPresent = game.turn === game.seen?.turn
  return noticeWith(
    game,
    recipient,
    droppedBlocks(dropped, recipient),
    isPresent ? deadlineBlocks(game, recipient) : [],
  )
}

/** The notice again, so that the move can be made from the reminder alone. */
export async function reminderLetter(
  game: GameReport,
  recipient: Recipient,
  isLast: boolean,
): Promise<Letter> {
  const { words, context } = recipient
  const notice = await noticeWith(game, recipient, [], [])
  const lead = [
    ...deadlineBlocks(game, recipient),
    ...(context.replyAddress ? [note(words.say('letter.reminder.leave'))] : []),
  ]
  const title = words.say(`letter.reminder.${isLast ? 'last' : 'half'}`, { id: game.id })
  return { ...notice, title, blocks: [...lead, ...notice.blocks] }
}
