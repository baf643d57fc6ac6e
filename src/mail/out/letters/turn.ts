/** The turn notice: first all that a move is chosen from, in a narrow column; then the blank so far. */
import type { Dropped } from '../../../play/announcements.js'
import { hasFinishedOne } from '../../../play/read/lists.js'
import { type GameHeading, type GameReport, protocolOf } from '../../../play/read/report.js'
import type { Briefing } from '../../../protocol/games/presenter.js'
import { describeTimeLeft } from '../../../protocol/phrases.js'
import { MINUTE } from '../../../support/time.js'
import type { Reader } from '../../context.js'
import { type Block, code, heading, type Letter, list, note, text } from '../letter.js'
import { blankSoFar, briefingOn, gameLetter, newsBlocks, pageButton } from './parts.js'

const MOVES_TAUGHT = 3

export function deadlineBlocks(game: GameHeading, { words, when, office }: Reader): Block[] {
  const deadline = game.reader?.deadline
  if (!deadline || deadline <= office.now()) return []
  // To the nearest minute, so that a letter sent a moment after the turn began does not say "6 days 23 hours".
  const exact = deadline.getTime() - office.now().getTime()
  const left = describeTimeLeft(Math.round(exact / MINUTE) * MINUTE || exact, words)
  return [text(words.say('letter.turn.deadline', { deadline: when(deadline), left }))]
}

export function standingOffers(game: GameHeading, { words, office }: Reader): Block[] {
  const others = game.players.filter(({ offer }) => offer && offer !== game.reader?.offer)
  const how = office.replyAddress ? 'by-reply' : 'by-page'
  return others.map(({ name, offer }) =>
    text(
      `${words.say(`letter.offer.${offer}`, { name })} ${words.say(`letter.offer.${how}`, { offer: offer ?? '', id: game.id, site: office.publicUrl })}`,
    ),
  )
}

async function isFirstTimer({ seen, ruleset }: GameReport, { office, account }: Reader): Promise<boolean> {
  const made = seen?.steps.filter(({ action }) => action.kind === 'move' && action.seat === seen.reader) ?? []
  return made.length < MOVES_TAUGHT && !(await hasFinishedOne(office, account.id, ruleset))
}

export function howToMove(game: GameReport, { example, remarks }: Briefing, reader: Reader, teaches: boolean): Block[] {
  const { words, office } = reader
  const say = (key: string): string =>
    words.say(`letter.turn.${key}`, { id: game.id, turn: game.seen?.turn ?? 0, site: office.publicUrl })
  return [
    ...remarks.map(text),
    ...(office.replyAddress ? [text(say('by-reply'))] : []),
    ...(example ? [text(example.lesson), code(say('example'), example.text)] : []),
    ...(teaches && example?.steps.length ? [list(example.steps)] : []),
    ...(office.replyAddress ? (teaches ? [text(say('try'))] : []) : [note(say('by-page'))]),
  ]
}

function droppedBlocks(dropped: Dropped | undefined, { words }: Reader): Block[] {
  if (!dropped) return []
  if (dropped === 'unmet') return [text(words.say('letter.condition.unmet'))]
  return [text(words.say('letter.condition.dropped', { play: dropped.play, cause: words.explain(dropped.refusal) }))]
}

async function noticeWith(
  game: GameReport,
  reader: Reader,
  afterNews: Block[],
  beforeLesson: Block[],
): Promise<Letter> {
  const { words, office } = reader
  const protocol = protocolOf(game, office.publicUrl)
  const briefing = briefingOn(game, reader)
  const say = (key: string): string => words.say(`letter.turn.${key}`, { id: game.id, stage: briefing.stage })
  const { turn, steps } = protocol.game
  const blocks = [
    ...(steps.length === 0 ? [text(say('first'))] : newsBlocks(briefing, words)),
    ...afterNews,
    ...standingOffers(game, reader),
    ...briefing.panels.flatMap((panel): Block[] => [heading(panel.heading), { kind: 'panel', panel }]),
    heading(say('how')),
    ...beforeLesson,
    ...howToMove(game, briefing, reader, await isFirstTimer(game, reader)),
    ...pageButton(game, reader),
    ...blankSoFar(protocol, words),
  ]
  return gameLetter(game, reader, say('title'), blocks, { turn })
}

export function turnNotice(game: GameReport, reader: Reader, dropped?: Dropped): Promise<Letter> {
  const isPresent = game.turn === game.seen?.turn
  return noticeWith(game, reader, droppedBlocks(dropped, reader), isPresent ? deadlineBlocks(game, reader) : [])
}

/** The notice again, so that the move can be made from the reminder alone. */
export async function reminderLetter(game: GameReport, reader: Reader, isLast: boolean): Promise<Letter> {
  const { words, office } = reader
  const notice = await noticeWith(game, reader, [], [])
  const lead = [
    ...deadlineBlocks(game, reader),
    ...(office.replyAddress ? [note(words.say('letter.reminder.leave'))] : []),
  ]
  const title = words.say(`letter.reminder.${isLast ? 'last' : 'half'}`, { id: game.id })
  return { ...notice, title, blocks: [...lead, ...notice.blocks] }
}
