/** What a tournament tells its players. */

import { describeOutcome } from '../../../club/matches/outcome.js'
import { readSet } from '../../../club/matches/set-report.js'
import {
  describeDeadlines,
  describeKvabsWon,
  describeTerms,
  layOutTournament,
  tournamentLink,
} from '../../../club/tournaments/cross-table.js'
import { takesEntries } from '../../../club/tournaments/entry.js'
import { type ActKind, describeActIn } from '../../../club/tournaments/record.js'
import { matchesOf, runningGamesOf } from '../../../club/tournaments/scoring.js'
import { gamesInAMatch } from '../../../club/tournaments/terms.js'
import {
  nameIn,
  type RecordedAct,
  readTournament,
  type Tournament,
  unfinishedIn,
} from '../../../club/tournaments/tournament.js'
import { describeUnfinished, unfinishedGames } from '../../../club/tournaments/unfinished.js'
import type { Payloads } from '../../../db/jobs.js'
import { readGame } from '../../../play/read/report.js'
import { LETTERS } from '../../../play/setup/sets.js'
import type { Say } from '../../../support/sentence-types.js'
import type { Recipient } from '../../context.js'
import { type Block, type Letter, list, text } from '../letter.js'
import { pageLink } from './parts.js'
import { standingBlocks, teamBlocks, tournamentButton } from './tournament.js'

/** The deadlines as they are when the letter is sent, which may be after a further move. */
async function deadlineBlocks(
  gameId: string,
  { context, account, words, when }: Recipient,
): Promise<Block[]> {
  const { players } = await readGame(context, gameId, account.id)
  return players.flatMap(({ name, isAwaited, deadline }) => {
    if (!isAwaited || !deadline) return []
    return text(words.say('letter.tournament.deadline', { name, deadline: when(deadline) }))
  })
}

type News = Payloads['tournament-news']
type Content = Pick<Letter, 'title' | 'blocks' | 'attachments'>

/** `null` when there is no longer cause for the letter. */
type Writer = (
  tournament: Tournament,
  news: News,
  recipient: Recipient,
) => Content | null | Promise<Content | null>

const sayAbout = (
  { id }: Tournament,
  { words }: Recipient,
): Say<'letter.tournament', { id: string }> => words.under('letter.tournament', { id: String(id) })

const actBlocks = (
  tournament: Tournament,
  acts: readonly RecordedAct[],
  { words }: Recipient,
): Block[] => acts.map((act) => text(describeActIn(tournament, act, words)))

/** The last act, with its reason, if it is of this kind. */
function causeBlocks(tournament: Tournament, kind: ActKind, recipient: Recipient): Block[] {
  const acts = tournament.acts.filter((act) => act.kind === kind)
  return actBlocks(tournament, acts.slice(-1), recipient)
}

/** The matches that these acts bear on, as they now stand. */
function outcomeBlocks(
  tournament: Tournament,
  acts: readonly RecordedAct[],
  recipient: Recipient,
): Block[] {
  const { words } = recipient
  const ruled = acts.filter(({ kind }) => kind === 'ruling' || kind === 'retraction')
  return tournament.matches.flatMap((match) => {
    const games = match.games.filter(({ id }) => ruled.some(({ game }) => game === id))
    if (games.length === 0) return []
    const isVoided = games.some(({ ruling }) => ruling === 'void')
    const spare = runningGamesOf(match).filter(
      ({ letter }) => LETTERS.indexOf(letter) >= gamesInAMatch(tournament.terms),
    )
    const replays = isVoided ? spare : []
    return [
      ...replays.flatMap(({ id }) => [
        text(words.say('letter.tournament.replay', { id })),
        pageLink(id, recipient),
      ]),
      text(describeOutcome(match, (id) => nameIn(tournament, id), words)),
    ]
  })
}

const writeAct: Writer = async (tournament, { about, alongWith = [] }, recipient) => {
  const acts = tournament.acts.filter(({ id }) => id === about || alongWith.includes(id))
  const [act] = acts
  if (!act) throw new Error(`Tournament ${tournament.id} has no act ${about}`)
  const say = sayAbout(tournament, recipient)
  const blocks = [
    ...actBlocks(tournament, acts, recipient),
    ...outcomeBlocks(tournament, acts, recipient),
  ]
  if (act.kind === 'extension' && act.game) {
    blocks.push(...(await deadlineBlocks(act.game, recipient)))
  }
  if (act.game && acts.length === 1) blocks.push(pageLink(act.game, recipient))
  return { title: say(act.kind === 'withdrawal' ? 'withdrawal' : 'act.title'), blocks }
}

/** A tournament has many of these letters, so each reads only its own match. */
async function pairingLetter(
  { tournament: number, about = 0 }: News,
  recipient: Recipient,
): Promise<Letter | null> {
  const { account, context, words, when } = recipient
  const { games, rules, round } = await readSet(context, about, account.id)
  const [{ tournament, players }] = games
  // A ruling may have annulled the match meanwhile.
  if (!tournament || !rules.tournament) return null
  const say = words.under('letter.tournament', { id: String(number), name: tournament.name })
  const opponent = players.find(({ accountId }) => accountId !== account.id)?.name ?? ''
  const ids = games.map(({ id }) => id)
  const blocks = [
    text(say('paired.text', { opponent, games: ids.join(', ') })),
    ...(round ? [text(words.say('scores.calendar.due', { deadline: when(round.deadline) }))] : []),
    ...ids.map((id) => pageLink(id, recipient)),
    tournamentButton(tournament, recipient),
  ]
  const title = say('paired.title')
  return {
    subject: `${title}: ${tournament.name}`,
    title,
    blocks,
    about: { purpose: 'account' },
  }
}

const writeReminder: Writer = (tournament, { about = 0 }, recipient) => {
  const { account, context, when } = recipient
  const deadline = tournament.rounds.find(({ number }) => number === about)?.deadline
  const games = matchesOf(unfinishedIn(tournament, about), account.id).flatMap(runningGamesOf)
  if (!deadline || deadline < context.now() || games.length === 0) return null
  const say = sayAbout(tournament, recipient)
  const blocks = [
    text(say('reminder.text', { deadline: when(deadline) })),
    ...games.map(({ id }) => pageLink(id, recipient)),
  ]
  return { title: say('reminder.title', { round: about }), blocks }
}

const writeDeadline: Writer = async (tournament, { about }, recipient) => {
  const { context, words } = recipient
  const round = tournament.rounds.find(({ number }) => number === about)
  const games = round ? await unfinishedGames(context, tournament, round) : []
  if (!round || round.deadline > context.now() || games.length === 0) return null
  const say = sayAbout(tournament, recipient)
  const lines = games.map((game) => {
    const names = words.versus(game.players.map(({ name }) => name))
    return `${game.id}, ${names}. ${describeUnfinished(game, words)}`
  })
  const url = `${tournamentLink(context.publicUrl, tournament.id)}/rounds/${round.number}`
  const blocks: Block[] = [
    text(say('overdue.text')),
    list(lines),
    { kind: 'button', label: say('overdue.button'), url },
  ]
  return { title: say('overdue.title', { round: round.number }), blocks }
}

async function crossTablePdf(
  tournament: Tournament,
  { words, context }: Recipient,
): Promise<Letter['attachments']> {
  const scores = layOutTournament(tournament, context.publicUrl, words)
  const content = await context.renderer.book({ scores })
  return [{ filename: `tournament-${tournament.id}.pdf`, content }]
}

const resultBlocks = (tournament: Tournament, recipient: Recipient): Block[] => [
  ...standingBlocks(tournament, recipient),
  ...describeKvabsWon(tournament, recipient.words).map(text),
]

const WRITERS: Record<Exclude<News['what'], 'paired'>, Writer> = {
  act: writeAct,
  reminder: writeReminder,
  deadline: writeDeadline,
  invited(tournament, _, recipient) {
    if (!takesEntries(tournament)) return null
    const say = sayAbout(tournament, recipient)
    const blocks = [
      text(
        say('invited.text', { organiser: tournament.organiser.name, name: tournament.terms.name }),
      ),
      ...teamBlocks(tournament, recipient),
      ...standingBlocks(tournament, recipient),
      ...(recipient.context.replyAddress ? [text(say('by-reply'))] : []),
    ]
    return { title: say('invited.title'), blocks }
  },
  appointed(tournament, _, recipient) {
    const say = sayAbout(tournament, recipient)
    const lead = text(say('appointed.text', { organiser: tournament.organiser.name }))
    return {
      title: say('appointed.title'),
      blocks: [lead, ...standingBlocks(tournament, recipient)],
    }
  },
  started(tournament, _, recipient) {
    const { terms } = tournament
    const { words } = recipient
    const say = sayAbout(tournament, recipient)
    const blocks = [
      ...causeBlocks(tournament, 'start', recipient),
      text(say('started.text')),
      ...teamBlocks(tournament, recipient),
      list([...describeTerms(terms, words), ...describeDeadlines(terms, words)]),
    ]
    return { title: say('started.title'), blocks }
  },
  bye(tournament, { about = 0 }, recipient) {
    const say = sayAbout(tournament, recipient)
    return { title: say('bye.title', { round: about }), blocks: [text(say('bye.text'))] }
  },
  async champion(tournament, { about }, recipient) {
    const say = sayAbout(tournament, recipient)
    const acts = tournament.acts.filter(({ id }) => id === about)
    const blocks = [
      ...actBlocks(tournament, acts, recipient),
      ...resultBlocks(tournament, recipient),
    ]
    const title = say('champion', { status: tournament.status })
    return { title, blocks, attachments: await crossTablePdf(tournament, recipient) }
  },
  async finished(tournament, _, recipient) {
    if (tournament.status !== 'finished') return null
    const say = sayAbout(tournament, recipient)
    const blocks = [text(say('finished.text')), ...resultBlocks(tournament, recipient)]
    const attachments = await crossTablePdf(tournament, recipient)
    return { title: say('finished.title'), blocks, attachments }
  },
  cancelled(tournament, _, recipient) {
    const say = sayAbout(tournament, recipient)
    const cause = causeBlocks(tournament, 'cancellation', recipient)
    const blocks = cause.length > 0 ? cause : [text(say('cancelled.text'))]
    return { title: say('cancelled.title'), blocks }
  },
}

export async function tournamentLetter(news: News, recipient: Recipient): Promise<Letter | null> {
  if (news.what === 'paired') return pairingLetter(news, recipient)
  const tournament = await readTournament(recipient.context, news.tournament)
  const content = await WRITERS[news.what](tournament, news, recipient)
  if (!content) return null
  const hasButton = content.blocks.some(({ kind }) => kind === 'button')
  return {
    ...content,
    subject: `${content.title}: ${tournament.terms.name}`,
    blocks: hasButton
      ? content.blocks
      : [...content.blocks, tournamentButton(tournament, recipient)],
    about: { purpose: 'account' },
  }
}
