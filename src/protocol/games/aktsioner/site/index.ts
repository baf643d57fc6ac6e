/** Games from the community's site. Its moves are played by our rules, and its figures compared. */
import type { z } from 'zod'
import { aktsioner } from '../../../../rules/aktsioner/index.js'
import { type Aktsioner, isLastRound } from '../../../../rules/aktsioner/state.js'
import { act, type Game, startGame } from '../../../../rules/game.js'
import { seenInFull } from '../../../../rules/seen-game.js'
import { type Outcome, refuse } from '../../../../support/outcome.js'
import type { Words } from '../../../../support/words.js'
import { joinPresent } from '../../../lists.js'
import type { Comment, Facts } from '../../../protocol.js'
import { faultAt, ProtocolError, tidy } from '../../../text/lines.js'
import { seatInTurn } from '../../../text/steps.js'
import type { ReadGame } from '../../library.js'
import type { SiteClaim, SiteSeat, SiteSet, SiteTurn } from './report.js'
import { gameSchema, setSchema } from './report.js'
import { cardOfId, disagreementsIn, hasBegun, moveIn } from './turns.js'

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')
const LONGEST_NAME = 200

function parseAs<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const field = parsed.error.issues[0]?.path.join('.').slice(0, 100) || 'result'
  throw faultAt(null, 'bad-protocol', 'old.site.not-a-report', { field })
}

function readSet(text: string): SiteSet {
  try {
    const report = JSON.parse(text)
    return parseAs(setSchema, report.result ?? report)
  } catch (error) {
    throw error instanceof SyntaxError ? faultAt(null, 'bad-protocol', 'old.site.not-json') : error
  }
}

/** Each game of the set as a report of its own, in the order of their letters. */
export function splitSiteReport(text: string): { name: string; text: string }[] {
  const set = readSet(text)
  if (set.games.length === 0) throw faultAt(null, 'no-moves', 'old.site.no-games')
  const pieces = set.games.map((game) => {
    const parsed = gameSchema.safeParse(game)
    const games = [parsed.data ?? null]
    return { name: parsed.data?.gameLetter ?? '', text: JSON.stringify({ ...set, games }) }
  })
  return pieces.sort((one, other) => one.name.localeCompare(other.name))
}

/** The day alone, since the report's hours do not agree with each other. */
function dayOf(turn: SiteTurn | undefined): string | undefined {
  const time = turn?.finishedTime ?? ''
  const [, name = '', day = '', year] = /^\w+ (\w+) (\d\d?) .* (\d{4})$/.exec(time) ?? []
  const month = MONTHS.indexOf(name) + 1
  return month
    ? [year, month, day].map((part) => String(part).padStart(2, '0')).join('-')
    : undefined
}

function startOf({ options }: SiteSet, seats: readonly SiteSeat[]): Game<Aktsioner> {
  const { major, minor } = options.cards
  const hands = seats.map(({ playerCards }, index) => {
    const cards = playerCards.length === major + minor ? playerCards : []
    return {
      key: 'Hand',
      seat: index + 1,
      value: cards.map(({ cardId }) => cardOfId(cardId)).join(' '),
    }
  })
  const setup = aktsioner.header.read(
    [{ key: 'Format', value: `${major}x${minor}` }, ...hands],
    seats.length,
  )
  if (!setup.ok) throw new ProtocolError(setup.refusal, null)
  return startGame(aktsioner, setup.value)
}

function playTurn(
  game: Game<Aktsioner>,
  turn: SiteTurn,
  player: SiteSeat | undefined,
): Outcome<Game<Aktsioner>> {
  const seat = seatInTurn(game, { round: turn.round, seat: turn.turn })
  if (!seat.ok) return seat
  const move = moveIn(turn, player, !isLastRound(game.state))
  if (!move) return refuse('bad-protocol', 'old.site.unfinished')
  return act(game, { kind: 'move', seat: seat.value, move })
}

interface Replay {
  readonly game: Game<Aktsioner>
  readonly comments: Comment[]
}

/** It stops at a turn that is unfinished or against the rules, and says so. */
function replay(
  start: Game<Aktsioner>,
  seats: readonly SiteSeat[],
  turns: readonly SiteTurn[],
  words: Words,
): Replay {
  let game = start
  const comments: Comment[] = []
  const note = (text: string): unknown => comments.push({ after: game.steps.length, text })
  for (const turn of turns) {
    const next = playTurn(game, turn, seats[turn.turn - 1])
    if (!next.ok) {
      const label = `${turn.round}.${turn.turn}`
      note(words.say('old.site.breaks-off', { label, cause: words.explain(next.refusal) }))
      break
    }
    game = next.value
    const [played] = game.steps.at(-1)?.consequences ?? []
    if (played?.type === 'turn') for (const text of disagreementsIn(turn, played, words)) note(text)
  }
  return { game, comments }
}

function resultNotes(
  { result, steps }: Game,
  stated: readonly SiteClaim[],
  words: Words,
): Comment[] {
  const claims = stated.toSorted((one, other) => one.turnOrder - other.turnOrder)
  const winners = claims.flatMap(({ winner, turnOrder }) => (winner ? turnOrder : []))
  const scores = claims.map(({ totalFunds }) => totalFunds ?? 0)
  if (winners.length === 0 && scores.every((score) => score === 0)) return []
  const describe = (capitals: readonly number[], seats: readonly number[]): string => {
    const figures = { scores: capitals.map((each) => words.number(each)).join(' : ') }
    return words.say('old.site.result', {
      ...figures,
      winner: seats.length === 1 ? String(seats) : 'none',
    })
  }
  const said = describe(scores, winners)
  const actual = result && describe(result.scores, result.winners)
  if (said === actual) return []
  const text = actual
    ? words.say('old.site.other-result', { stated: said, actual })
    : words.say('old.site.no-result', { stated: said })
  return [{ after: steps.length, text }]
}

/** Takes one piece that `splitSiteReport` gave. Disagreements stay in the game as comments. */
export function readSiteGame(text: string, words: Words): ReadGame {
  const set = readSet(text)
  const { gameLetter, report, result } = parseAs(gameSchema, set.games[0])
  if (!report) throw faultAt(null, 'no-moves', 'old.site.no-report')
  const seats = report.players.toSorted((one, other) => one.turnOrder - other.turnOrder)
  const turns = report.rounds.flatMap((round) => round.turns).filter(hasBegun)
  turns.sort((one, other) => one.round - other.round || one.turn - other.turn)
  const { game, comments } = replay(startOf(set, seats), seats, turns, words)
  comments.push(...resultNotes(game, result, words))

  const names = seats.map(({ playerId }, index) => {
    const name = set.players.find(({ id }) => id === playerId)?.name.slice(0, LONGEST_NAME)
    return tidy(name ?? '') || words.say('sheet.player', { seat: index + 1 })
  })
  const facts: Facts = {
    Id: tidy(joinPresent([String(set.gameSetId ?? ''), gameLetter], '-')),
    Started: dayOf(turns[0]),
    Finished: dayOf(turns.at(-1)),
  }
  const protocol = { game: seenInFull(game), names, facts, extras: [], reveal: null, comments }
  return { protocol, warnings: comments.map((comment) => comment.text) }
}
