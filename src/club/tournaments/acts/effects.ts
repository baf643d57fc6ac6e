/** What an act changes, in words: for its games, its matches and the table. */
import { isDeepStrictEqual } from 'node:util'
import { pointsText, signedText } from '../../../protocol/sheet/score-sheet.js'
import type { Words } from '../../../support/words.js'
import { describeOutcome } from '../../matches/outcome.js'
import { dueMatches, dueReplays } from '../begin-matches.js'
import { describeActIn } from '../record.js'
import { type Match, playersOf } from '../scoring.js'
import type { Standing } from '../standings.js'
import { calendarIn, championsOf, nameIn, standingsOf } from '../tournament.js'
import type { Change } from './perform.js'

export type Effects = Readonly<Record<'acts' | 'games' | 'matches' | 'table' | 'next', string[]>>

function gameEffects({ before, after }: Change, words: Words): string[] {
  const say = words.under('scores.effect')
  const earlier = new Map(
    before.matches.flatMap(({ games }) => games).map((game) => [game.id, game]),
  )
  const games = after.matches.flatMap((match) => match.games)
  const ended = games.filter(({ id, endedAt }) => endedAt && !earlier.get(id)?.endedAt)
  const isByRuling = after.acts.slice(before.acts.length).some(({ hasEndedGame }) => hasEndedGame)
  const overruled = games.filter(({ id, ruling }) => ruling !== (earlier.get(id)?.ruling ?? null))
  const replays = after.matches.flatMap((match) => dueReplays(after, match))
  const lines = overruled.map(({ id, ruling }) => {
    if (ruling !== 'void') return say(ruling ? 'overruled' : 'restored', { id })
    return say(replays.some((replay) => replay.id === id) ? 'replayed' : 'void', { id })
  })
  if (ended.length === 0) return lines
  const ending = say('ended', { count: ended.length, ids: ended.map(({ id }) => id).join(', ') })
  return [ending, ...(isByRuling ? [say('cards-shown')] : []), ...lines]
}

function matchEffects({ before, after }: Change, words: Words): string[] {
  const describe = (match: Match): string =>
    playersOf(match).length < 2 ? '' : describeOutcome(match, (id) => nameIn(after, id), words)
  return before.matches.flatMap((old, index) => {
    const match = after.matches[index] ?? old
    if (isDeepStrictEqual(old, match)) return []
    const was = describe(old)
    if (old.setNumber && !match.setNumber)
      return words.say('scores.effect.superseded', { text: was })
    const now = describe(match)
    if (!was || !now || was === now) return []
    return `${now} ${words.say('scores.effect.was', { text: was })}`
  })
}

function tableEffects({ before, after }: Change, words: Words): string[] {
  if (after.terms.kind === 'knock-out') return []
  const earlier = standingsOf(before)
  const describe = ({ place, points, difference, buchholz }: Standing): string =>
    words.say('scores.effect.standing', {
      place,
      points: pointsText(points, words),
      difference: signedText(difference, words),
      buchholz: buchholz === undefined ? 'none' : pointsText(buchholz, words),
    })
  return standingsOf(after).flatMap((row) => {
    const old = earlier.find(({ name }) => name === row.name)
    if (!old || describe(old) === describe(row)) return []
    return words.say('scores.effect.row', {
      name: row.name,
      now: describe(row),
      was: describe(old),
    })
  })
}

function describeDueMatches({ before, after: tournament }: Change, words: Words): string[] {
  const pairs = dueMatches(tournament).map((match) =>
    words.versus(playersOf(match).map((id) => nameIn(tournament, id))),
  )
  if (pairs.length === 0) return []
  // At the start there is no ruling to warn of.
  const kind = before.status === 'entry' ? 'start' : tournament.terms.kind.replace('-', '_')
  const figures = { text: pairs.join('; '), kind }
  return [words.say('scores.effect.begins', figures)]
}

function laterEffects({ before, after }: Change, words: Words): string[] {
  const say = words.under('scores.effect')
  const lines = describeDueMatches({ before, after }, words)
  const finish = calendarIn(after).at(-1)?.deadline
  const hasMoved = finish?.getTime() !== calendarIn(before).at(-1)?.deadline.getTime()
  if (finish && hasMoved && !after.endedAt) {
    lines.push(say('finish', { date: words.date(finish, after.terms.timeZone) }))
  }
  const champions = championsOf(after)
  if (isDeepStrictEqual(championsOf(before), champions)) return lines
  if (champions.length === 0) return [...lines, say('reopened')]
  const key = before.status === 'finished' ? 'champion' : 'finished'
  return [...lines, say(key, { names: words.list(champions) })]
}

export function effectsOf(change: Change, words: Words): Effects {
  const { before, after } = change
  return {
    acts: after.acts.slice(before.acts.length).map((act) => describeActIn(after, act, words)),
    games: gameEffects(change, words),
    matches: matchEffects(change, words),
    table: tableEffects(change, words),
    next: laterEffects(change, words),
  }
}
