/** Announcing a tournament by letter, and calling it off. */
import { callOff } from '../../../../club/tournaments/acts/organising.js'
import { perform } from '../../../../club/tournaments/acts/perform.js'
import { describeScoring } from '../../../../club/tournaments/cross-table.js'
import { type Announcement, announceTournament } from '../../../../club/tournaments/entry.js'
import { readTournament } from '../../../../club/tournaments/tournament.js'
import { DAY } from '../../../../support/time.js'
import { type Block, heading, list, note, text } from '../../../out/letter.js'
import { standingBlocks, tournamentButton } from '../../../out/letters/tournament.js'
import { causeOf, type Part, partSaying } from '../../answer.js'
import type { Reply } from '../../reply.js'
import { numberIn } from '../command.js'
import { readAnnouncement } from './read-terms.js'

const DAYS_FOR_ENTRY = 14

/** The example's date is a fortnight ahead, so that it can be sent as it stands. */
function lessonBlocks({ words, context, say }: Reply): Block[] {
  const date = words.date(new Date(context.now().getTime() + DAYS_FOR_ENTRY * DAY))
  return [
    text(say('announce.form')),
    text(say('announce.example', { date })),
    heading(say('announce.terms-title')),
    list(say('announce.terms').split('\n')),
    note(say('announce.defaults')),
  ]
}

export async function onAnnounceHelp(reply: Reply): Promise<Part> {
  return { title: reply.say('announce.title'), blocks: lessonBlocks(reply) }
}

/** Says every term back, since what was left out has been given its default. */
async function announcedPart(reply: Reply, id: number): Promise<Part> {
  const { context, words, account } = reply
  const tournament = await readTournament(context, id)
  const { terms, entrants } = tournament
  const say = words.under('reply.announced', { number: String(id), name: terms.name })
  const invited = entrants.filter(({ status }) => status === 'invited').map(({ name }) => name)
  const blocks = [
    text(say('text')),
    ...standingBlocks(tournament, reply),
    list(describeScoring(terms, words)),
  ]
  if (terms.forum) blocks.push(text(words.say('sheet.forum', { text: terms.forum })))
  if (invited.length > 0) blocks.push(text(say('invited', { names: words.list(invited) })))
  const hasEntered = entrants.some(({ accountId }) => accountId === account.id)
  blocks.push(text(hasEntered ? say('entered') : say('enter', { kind: terms.kind })))
  blocks.push(text(say('cancel')), tournamentButton(tournament, reply))
  return { title: say('title'), blocks }
}

export async function onAnnounce(reply: Reply, argument: string): Promise<Part> {
  if (!/[\p{L}\d]/u.test(argument)) return onAnnounceHelp(reply)
  const { context, account } = reply
  const title = reply.say('announce.refused')
  let announcement: Announcement
  try {
    announcement = await readAnnouncement(context, argument, account.timeZone)
  } catch (error) {
    return { title, blocks: [causeOf(error, reply), ...lessonBlocks(reply)] }
  }
  return announcedPart(reply, await announceTournament(context, account, announcement))
}

export async function onCallOff(reply: Reply, argument: string): Promise<Part> {
  const number = numberIn(argument) ?? 0
  await perform(reply.context, reply.account, number, callOff(''))
  return partSaying(reply, 'called-off', { number: String(number) })
}
