/** Commands about tournaments and ratings. */
import { profileOf } from '../../../club/ratings/profile.js'
import { SETTLED_AFTER } from '../../../club/ratings/ratings.js'
import { withdraw } from '../../../club/tournaments/acts.js'
import { describeTerms } from '../../../club/tournaments/cross-table.js'
import { enter, teamField } from '../../../club/tournaments/entry.js'
import { listTournaments, readTournament } from '../../../club/tournaments/tournament.js'
import { failure } from '../../../support/failure.js'
import { list } from '../../out/letter.js'
import { standingBlocks, teamBlocks, tournamentButton } from '../../out/letters/tournament.js'
import { type Exchange, type Part, told } from '../answer.js'

const tournamentIn = (argument: string): number => Number(/\d+/.exec(argument)?.[0])

export async function onTournaments(exchange: Exchange): Promise<Part> {
  const { context, words, say } = exchange
  const lines: string[] = []
  for (const status of ['entry', 'running']) {
    for (const { id, terms, startsAt } of (await listTournaments(context, { status, limit: 15 }))
      .tournaments) {
      const state = `${describeTerms(terms, words)[0]}. ${words.sayUnchecked(`page.tournament.status.${status}`, { date: words.date(startsAt), entry: terms.entry })}`
      lines.push(say('tournaments.line', { id: String(id), name: terms.name, state }))
    }
  }
  return told(exchange, 'tournaments', { count: lines.length }, list(lines))
}

export async function onEnter(exchange: Exchange, argument: string): Promise<Part> {
  const number = tournamentIn(argument)
  await enter(
    exchange.context,
    exchange.account,
    number,
    teamField.safeParse(argument.replace(/^\D*\d+[ ,:]*|[.!]+$/g, '')).data,
  )
  const tournament = await readTournament(exchange.context, number)
  return told(
    exchange,
    'entered',
    { number: String(number) },
    ...teamBlocks(tournament, exchange),
    tournamentButton(tournament, exchange),
  )
}

export async function onUnenter(exchange: Exchange, argument: string): Promise<Part> {
  const { context, account } = exchange
  const { id, status } = await readTournament(context, tournamentIn(argument))
  if (status === 'running') throw failure('conflict', 'withdraw-on-page')
  await withdraw(context, account, id, account.name, '')
  return told(exchange, 'unentered', { number: String(id) })
}

export async function onTable(exchange: Exchange, argument: string): Promise<Part> {
  const tournament = await readTournament(exchange.context, tournamentIn(argument))
  const title = exchange.words.say('letter.tournament.subject', {
    id: String(tournament.id),
    name: tournament.terms.name,
  })
  return {
    title,
    blocks: [...standingBlocks(tournament, exchange), tournamentButton(tournament, exchange)],
  }
}

export async function onRating(exchange: Exchange): Promise<Part> {
  const { context, account, words, say } = exchange
  const lines = (await profileOf(context, account)).games.flatMap(({ game, rating }) =>
    rating
      ? say('rating.line', {
          game: words.sayUnchecked(`${game}.name`),
          points: String(rating.points),
          provisional: String(rating.provisional),
          games: rating.games,
        })
      : [],
  )
  return told(exchange, 'rating', { count: lines.length, settled: SETTLED_AFTER }, list(lines))
}
