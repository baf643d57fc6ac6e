/** What a tournament tells its players. */
import type { z } from 'zod'
import {
  describeAct,
  describeStatus,
  describeTerms,
  layOutTournament,
  tournamentLink,
} from '../../club/tournaments/cross-table.js'
import { playerTable, teamTable } from '../../club/tournaments/scoring.js'
import {
  nameIn,
  type newsPayload,
  readTournament,
  seededIn,
  type Tournament,
} from '../../club/tournaments/tournament.js'
import { pointsText } from '../../protocol/scores/score-sheet.js'
import { type Block, type Letter, list, text } from '../letter.js'
import type { Reader } from '../office.js'

export const tournamentButton = ({ id }: Tournament, { words, office }: Reader): Block => ({
  kind: 'button',
  label: words.say('letter.tournament.open'),
  url: tournamentLink(office.publicUrl, id),
})

export function standingBlocks(tournament: Tournament, { words }: Reader): Block[] {
  const { terms, matches } = tournament
  const seeded = seededIn(tournament)
  const rows =
    terms.kind === 'teams'
      ? teamTable(seeded, matches, terms).map((row) => ({ ...row, name: row.team }))
      : playerTable(seeded, matches, terms)
  const lines = rows.map(({ place, name, points }) =>
    words.say('letter.tournament.row', { place, name, points: pointsText(points, words) }),
  )
  return [text(describeStatus(tournament, words)), list(lines.length > 0 ? lines : describeTerms(terms, words))]
}

export async function tournamentLetter(
  { tournament: id, what, about }: z.infer<typeof newsPayload>,
  reader: Reader,
): Promise<Letter | null> {
  const { words, office, account } = reader
  const tournament = await readTournament(office, id)
  const { terms, organiser, matches, acts } = tournament
  if (what === 'invited' && tournament.status !== 'entry') return null
  const match = matches.find(({ setNumber }) => setNumber === about)
  const act = what === 'act' && acts.find((each) => each.id === about)
  const figures = {
    ...{ id: String(id), name: terms.name, organiser: organiser.name },
    opponent: nameIn(tournament, (match?.oneId === account.id ? match.otherId : match?.oneId) ?? null),
    games: match?.games.map((game) => game.id).join(', ') ?? '',
  }
  const say = (key: string): string => words.say(`letter.tournament.${key}`, figures)
  const more: Partial<Record<typeof what, Block[]>> = {
    invited: [...standingBlocks(tournament, reader), ...(office.replyAddress ? [text(say('by-reply'))] : [])],
    started: [list(describeTerms(terms, words))],
    finished: standingBlocks(tournament, reader),
  }
  const table =
    what === 'finished' &&
    (await office.printer.book({ scores: layOutTournament(tournament, office.publicUrl, words) }))
  return {
    subject: say('subject'),
    title: say(`${what}.title`),
    blocks: [
      text(act ? describeAct(tournament, act, words) : say(`${what}.text`)),
      ...(more[what] ?? []),
      tournamentButton(tournament, reader),
    ],
    about: { purpose: 'account' },
    ...(table && { attachments: [{ filename: `tournament-${id}.pdf`, content: table }] }),
  }
}
