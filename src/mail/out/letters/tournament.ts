/** What a tournament tells its players. */

import {
  describeStatus,
  describeTerms,
  layOutTournament,
  tournamentLink,
} from '../../../club/tournaments/cross-table.js'
import { describeAct } from '../../../club/tournaments/record.js'
import { matchesOf, survivorOf } from '../../../club/tournaments/scoring.js'
import { playerTable, teamTable } from '../../../club/tournaments/standings.js'
import {
  nameIn,
  readTournament,
  seededIn,
  type Tournament,
} from '../../../club/tournaments/tournament.js'
import type { Payloads } from '../../../db/jobs.js'
import { readGame } from '../../../play/read/report.js'
import type { Words } from '../../../support/words.js'
import type { Recipient } from '../../context.js'
import { type Block, type Letter, list, text } from '../letter.js'
import { pageLink } from './parts.js'

export const tournamentButton = ({ id }: Tournament, { words, context }: Recipient): Block => ({
  kind: 'button',
  label: words.say('letter.tournament.open'),
  url: tournamentLink(context.publicUrl, id),
})

/** How far each player has come. Those still in have no place yet. */
function bracketLines(tournament: Tournament, words: Words): string[] {
  const { terms, matches, status } = tournament
  const seeded = seededIn(tournament)
  const lastRound = matches.at(-1)?.round ?? 0
  const survivorState = status === 'finished' ? 'won' : 'in'
  const rows = playerTable(seeded, matches, terms).map(({ accountId, name, place }) => {
    const last = matchesOf(matches, accountId).at(-1)
    const isOut = last?.isOver === true && survivorOf(last, seeded) !== accountId
    const state = isOut ? 'out' : survivorState
    const round = last?.round ?? 1
    const left = lastRound - round + 1
    const line = words.say('letter.tournament.reached', { name, state, round, left })
    return { isOut, line: status === 'finished' ? `${place}. ${line}` : line }
  })
  return rows.toSorted((a, b) => Number(a.isOut) - Number(b.isOut)).map(({ line }) => line)
}

function tableLines(tournament: Tournament, words: Words): string[] {
  const { terms, matches } = tournament
  const seeded = seededIn(tournament)
  const rows =
    terms.kind === 'teams'
      ? teamTable(seeded, matches, terms).map((row) => ({ ...row, name: row.team }))
      : playerTable(seeded, matches, terms)
  return rows.map(({ place, name, points, difference }) =>
    words.say('letter.tournament.row', {
      place,
      name,
      points,
      difference: difference ? words.signed(difference) : '0',
    }),
  )
}

export function standingBlocks(tournament: Tournament, { words }: Recipient): Block[] {
  const { terms } = tournament
  const linesOf = terms.kind === 'knock-out' ? bracketLines : tableLines
  const lines = linesOf(tournament, words)
  return [
    text(describeStatus(tournament, words)),
    list(lines.length > 0 ? lines : describeTerms(terms, words)),
  ]
}

/** Empty outside a team tournament. */
export function teamBlocks({ entrants }: Tournament, { account, words }: Recipient): Block[] {
  const team = entrants.find(({ accountId }) => accountId === account.id)?.team
  return team ? [text(words.say('letter.tournament.team', { team }))] : []
}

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

/** Tells of something that the organiser has done. */
async function actContent(
  tournament: Tournament,
  actId: number | undefined,
  recipient: Recipient,
): Promise<Content> {
  const act = tournament.acts.find(({ id }) => id === actId)
  if (!act) throw new Error(`Tournament ${tournament.id} has no act ${actId}`)
  const say = recipient.words.under('letter.tournament', { id: String(tournament.id) })
  const blocks = [text(describeAct(tournament.entrants, act, recipient.words))]
  if (act.kind === 'extension' && act.game) {
    blocks.push(...(await deadlineBlocks(act.game, recipient)))
  }
  if (act.game) blocks.push(pageLink(act.game, recipient))
  return { title: say(act.kind === 'withdrawal' ? 'withdrawal' : 'act.title'), blocks }
}

function pairingBlocks(
  tournament: Tournament,
  setNumber: number | undefined,
  recipient: Recipient,
): Block[] {
  const { account, words } = recipient
  const match = tournament.matches.find((each) => each.setNumber === setNumber)
  const opponentId = match?.oneId === account.id ? match.otherId : match?.oneId
  const opponent = nameIn(tournament, opponentId ?? null)
  const ids = match?.games.map(({ id }) => id) ?? []
  return [
    text(words.say('letter.tournament.paired.text', { opponent, games: ids.join(', ') })),
    ...ids.map((id) => pageLink(id, recipient)),
  ]
}

async function crossTablePdf(
  tournament: Tournament,
  { words, context }: Recipient,
): Promise<Letter['attachments']> {
  const scores = layOutTournament(tournament, context.publicUrl, words)
  const content = await context.renderer.book({ scores })
  return [{ filename: `tournament-${tournament.id}.pdf`, content }]
}

async function contentOf(
  tournament: Tournament,
  { what, about }: News,
  recipient: Recipient,
): Promise<Content> {
  if (what === 'act') return actContent(tournament, about, recipient)
  const { words, context } = recipient
  const { id, terms, organiser } = tournament
  const say = words.under('letter.tournament', { id: String(id) })
  const title = say(`${what}.title`)
  switch (what) {
    case 'invited': {
      const blocks = [
        text(say('invited.text', { organiser: organiser.name, name: terms.name })),
        ...teamBlocks(tournament, recipient),
        ...standingBlocks(tournament, recipient),
        ...(context.replyAddress ? [text(say('by-reply'))] : []),
      ]
      return { title, blocks }
    }
    case 'started': {
      const team = teamBlocks(tournament, recipient)
      const blocks = [text(say('started.text')), ...team, list(describeTerms(terms, words))]
      return { title, blocks }
    }
    case 'paired':
      return { title, blocks: pairingBlocks(tournament, about, recipient) }
    case 'finished': {
      const blocks = [text(say('finished.text')), ...standingBlocks(tournament, recipient)]
      return { title, blocks, attachments: await crossTablePdf(tournament, recipient) }
    }
    case 'cancelled':
      return { title, blocks: [text(say('cancelled.text'))] }
  }
}

/** `null` for an invitation to a tournament whose entry has closed meanwhile. */
export async function tournamentLetter(news: News, recipient: Recipient): Promise<Letter | null> {
  const tournament = await readTournament(recipient.context, news.tournament)
  if (news.what === 'invited' && tournament.status !== 'entry') return null
  const content = await contentOf(tournament, news, recipient)
  const figures = { id: String(tournament.id), name: tournament.terms.name }
  return {
    ...content,
    subject: recipient.words.say('letter.tournament.subject', figures),
    blocks: [...content.blocks, tournamentButton(tournament, recipient)],
    about: { purpose: 'account' },
  }
}
