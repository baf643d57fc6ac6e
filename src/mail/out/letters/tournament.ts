/** The parts that letters about a tournament share. */

import {
  describeDeadlines,
  describeStatus,
  describeTerms,
  tournamentLink,
} from '../../../club/tournaments/cross-table.js'
import { matchesOf } from '../../../club/tournaments/scoring.js'
import { playerTable } from '../../../club/tournaments/standings.js'
import { seededIn, standingsOf, type Tournament } from '../../../club/tournaments/tournament.js'
import { signedText } from '../../../protocol/sheet/score-sheet.js'
import type { Words } from '../../../support/words.js'
import type { Recipient } from '../../context.js'
import { type Block, list, text } from '../letter.js'

export const tournamentButton = (
  { id }: Pick<Tournament, 'id'>,
  { words, context }: Recipient,
): Block => ({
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
    const isOut = last?.isOver === true && last.winnerId !== accountId
    const state = isOut ? 'out' : survivorState
    const round = last?.round ?? 1
    const left = lastRound - round + 1
    const line = words.say('letter.tournament.reached', { name, state, round, left })
    return { isOut, line: status === 'finished' ? `${place}. ${line}` : line }
  })
  return rows.toSorted((a, b) => Number(a.isOut) - Number(b.isOut)).map(({ line }) => line)
}

function tableLines(tournament: Tournament, words: Words): string[] {
  return standingsOf(tournament).map(({ place, name, points, difference }) =>
    words.say('letter.tournament.row', {
      place,
      name,
      points,
      difference: signedText(difference, words),
    }),
  )
}

export function standingBlocks(tournament: Tournament, { words }: Recipient): Block[] {
  const { terms } = tournament
  const linesOf = terms.kind === 'knock-out' ? bracketLines : tableLines
  const lines = linesOf(tournament, words)
  return [
    text(describeStatus(tournament, words)),
    list(
      lines.length > 0
        ? lines
        : [...describeTerms(terms, words), ...describeDeadlines(terms, words)],
    ),
  ]
}

/** Empty outside a team tournament. */
export function teamBlocks({ entrants }: Tournament, { account, words }: Recipient): Block[] {
  const team = entrants.find(({ accountId }) => accountId === account.id)?.team
  return team ? [text(words.say('letter.tournament.team', { team }))] : []
}
