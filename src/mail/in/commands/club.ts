/** Commands about tournaments and ratings. */

import { profileOf } from '../../../club/ratings/profile.js'
import { SETTLED_AFTER } from '../../../club/ratings/ratings.js'
import { perform } from '../../../club/tournaments/acts/perform.js'
import { enter, withdraw } from '../../../club/tournaments/acts/players.js'
import { describeTerms } from '../../../club/tournaments/cross-table.js'
import { teamField } from '../../../club/tournaments/entry.js'
import { listTournaments, readTournament } from '../../../club/tournaments/tournament.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import { failure } from '../../../support/failure.js'
import { list } from '../../out/letter.js'
import { standingBlocks, teamBlocks, tournamentButton } from '../../out/letters/tournament.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Reply } from '../reply.js'

const MOST_LISTED = 15

const tournamentIn = (argument: string): number => Number(/\d+/.exec(argument)?.[0])

async function tournamentLines(reply: Reply, status: 'entry' | 'running'): Promise<string[]> {
  const { context, words, say } = reply
  const { tournaments } = await listTournaments(context, { status, limit: MOST_LISTED })
  return tournaments.map(({ id, terms, startsAt }) => {
    const [kind] = describeTerms(terms, words)
    const figures = { date: words.date(startsAt, terms.timeZone), entry: terms.entry }
    const state = `${kind}. ${words.say(`page.tournament.status.${status}`, figures)}`
    return say('tournaments.line', { id: String(id), name: terms.name, state })
  })
}

export async function onTournaments(reply: Reply): Promise<Part> {
  const open = await tournamentLines(reply, 'entry')
  const running = await tournamentLines(reply, 'running')
  const lines = [...open, ...running]
  return withBlocks(partSaying(reply, 'tournaments', { count: lines.length }), list(lines))
}

export async function onEnter(reply: Reply, argument: string): Promise<Part> {
  const number = tournamentIn(argument)
  const afterNumber = argument.replace(/^\D*\d+[ ,:]*|[.!]+$/g, '')
  await perform(reply.context, reply.account, number, enter(teamField.safeParse(afterNumber).data))
  const tournament = await readTournament(reply.context, number)
  const part = partSaying(reply, 'entered', { number: String(number), status: tournament.status })
  return withBlocks(part, ...teamBlocks(tournament, reply), tournamentButton(tournament, reply))
}

export async function onUnenter(reply: Reply, argument: string): Promise<Part> {
  const { context, account } = reply
  const { id, status } = await readTournament(context, tournamentIn(argument))
  if (status === 'running') throw failure('conflict', 'withdraw-on-page')
  await perform(context, account, id, withdraw(account.name, ''))
  return partSaying(reply, 'unentered', { number: String(id) })
}

export async function onTable(reply: Reply, argument: string): Promise<Part> {
  const tournament = await readTournament(reply.context, tournamentIn(argument))
  const figures = { id: String(tournament.id), name: tournament.terms.name }
  return {
    title: reply.words.say('letter.tournament.subject', figures),
    blocks: [...standingBlocks(tournament, reply), tournamentButton(tournament, reply)],
  }
}

export async function onRating(reply: Reply): Promise<Part> {
  const { context, account, words, say } = reply
  const { games } = await profileOf(context, account)
  const lines = games.flatMap(({ game, rating }) => {
    if (!rating) return []
    return say('rating.line', {
      game: words.say(`${rulesetOf(game).id}.name`),
      points: String(rating.points),
      provisional: String(rating.provisional),
      games: rating.games,
    })
  })
  const part = partSaying(reply, 'rating', { count: lines.length, settled: SETTLED_AFTER })
  return withBlocks(part, list(lines))
}
