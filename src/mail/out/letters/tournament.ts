/** What a tournament tells its players. */

import {
  describeStatus,
  describeTerms,
  layOutTournament,
  tournamentLink,
} from '../../../club/tournaments/cross-table.js'
import { describeAct } from '../../../club/tournaments/record.js'
import { matchesOf, playerTable, survivorOf, teamTable } from '../../../club/tournaments/scoring.js'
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

export const tournamentButton = ({ id }: Tournament, { words, context }: Recipient): Block => ({
  kind: 'button',
  label: words.say('letter.tournament.open'),
  url: tournamentLink(context.publicUrl, id),
})

/** How far each player has come. Those still in have no place yet. */
function bracketLines(tournament: Tournament, words: Words): string[] {
  const { terms, matches, status } = tournament
  const seeded = seededIn(tournament)
  const rows = playerTable(seeded, matches, terms).map(({ accountId, name, place }) => {
    const last = matchesOf(matches, accountId).at(-1)
    const isOut = last?.isOver === true && survivorOf(last, seeded) !== accountId
    const state = isOut ? 'out' : status === 'finished' ? 'won' : 'in'
    const round = last?.round ?? 1
    const line = words.say('letter.tournament.reached', {
      name,
      state,
      round,
      left: (matches.at(-1)?.round ?? 0) - round + 1,
    })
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
  const lines = (terms.kind === 'knock-out' ? bracketLines : tableLines)(tournament, words)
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

/** As they stand when the letter is sent, which may be after a further move. */
async function deadlineBlocks(
  id: string,
  { context, account, words, when }: Recipient,
): Promise<Block[]> {
  const { players } = await readGame(context, id, account.id)
  return players.flatMap(({ name, isAwaited, deadline }) =>
    isAwaited && deadline
      ? text(words.say('letter.tournament.deadline', { name, deadline: when(deadline) }))
      : [],
  )
}

export async function tournamentLetter(
  { tournament: id, what, about }: Payloads['tournament-news'],
  recipient: Recipient,
): Promise<Letter | null> {
  const { words, context, account } = recipient
  const tournament = await readTournament(context, id)
  const { terms, organiser, matches, acts } = tournament
  if (what === 'invited' && tournament.status !== 'entry') return null
  const match = matches.find(({ setNumber }) => setNumber === about)
  const act = what === 'act' && acts.find((each) => each.id === about)
  const figures = {
    id: String(id),
    name: terms.name,
    organiser: organiser.name,
    opponent: nameIn(
      tournament,
      (match?.oneId === account.id ? match.otherId : match?.oneId) ?? null,
    ),
    games: match?.games.map((game) => game.id).join(', ') ?? '',
  }
  const say = (key: string): string => words.sayUnchecked(`letter.tournament.${key}`, figures)
  const more: Partial<Record<typeof what, Block[]>> = {
    invited: [
      ...teamBlocks(tournament, recipient),
      ...standingBlocks(tournament, recipient),
      ...(context.replyAddress ? [text(say('by-reply'))] : []),
    ],
    act:
      act && act.kind === 'extension' && act.game ? await deadlineBlocks(act.game, recipient) : [],
    started: [...teamBlocks(tournament, recipient), list(describeTerms(terms, words))],
    finished: standingBlocks(tournament, recipient),
  }
  const table =
    what === 'finished' &&
    (await context.renderer.book({
      scores: layOutTournament(tournament, context.publicUrl, words),
    }))
  return {
    subject: say('subject'),
    title: say(act && act.kind === 'withdrawal' ? 'withdrawal' : `${what}.title`),
    blocks: [
      text(act ? describeAct(tournament.entrants, act, words) : say(`${what}.text`)),
      ...(more[what] ?? []),
      tournamentButton(tournament, recipient),
    ],
    about: { purpose: 'account' },
    ...(table && { attachments: [{ filename: `tournament-${id}.pdf`, content: table }] }),
  }
}
