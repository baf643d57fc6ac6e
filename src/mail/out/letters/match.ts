/** One letter for several games of a match that await its reader. */
import type { GameHeading, GameReport } from '../../../play/read/report.js'
import type { Recipient } from '../../context.js'
import { type Letter, note, text } from '../letter.js'
import { sectionsOn } from './overview.js'
import { gameFigures } from './parts.js'
import { reminderLetter, turnNotice } from './turn.js'

type Occasion = 'turn' | 'half' | 'last'

async function matchLetter(
  games: readonly [GameHeading, ...GameHeading[]],
  recipient: Recipient,
  occasion: Occasion,
): Promise<Letter> {
  const { words, context } = recipient
  const [first] = games
  const ids = games.map(({ id }) => id).join(', ')
  const say = words.under('letter.match', { ids, id: first.id })
  const aboutLeave = occasion === 'turn' ? [] : [note(words.say('letter.reminder.leave'))]
  const howToReply = context.replyAddress ? [text(say('how')), ...aboutLeave] : []
  const blocks = [...howToReply, ...(await sectionsOn(games, recipient))]
  const turns = Object.fromEntries(games.map(({ id, turn }) => [id, turn]))
  return {
    subject: words.say('letter.subject', { ...gameFigures(first, words), id: ids }),
    title: say(occasion),
    blocks,
    about: { purpose: 'account', turns },
  }
}

/** Where only one game is left to tell of, it gets its usual letter. */
export async function noticeOfSeveral(
  [first, ...others]: readonly GameReport[],
  recipient: Recipient,
  occasion: Occasion,
): Promise<Letter | null> {
  if (!first) return null
  if (others.length > 0) return matchLetter([first, ...others], recipient, occasion)
  if (occasion === 'turn') return turnNotice(first, recipient)
  return reminderLetter(first, recipient, occasion === 'last')
}
