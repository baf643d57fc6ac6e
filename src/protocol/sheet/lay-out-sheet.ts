/** Puts the head and foot that all games share around a game's own grid. */

import { chanceFor } from '../../rules/chance.js'
import { startGame } from '../../rules/game.js'
import type { Ruleset } from '../../rules/ruleset.js'
import { atSeat, type Seat, seatsUpTo } from '../../rules/seat.js'
import { seenBy } from '../../rules/seen-game.js'
import { stands } from '../../rules/step.js'
import { parseTimeControl } from '../../rules/time-control.js'
import type { Words } from '../../support/words.js'
import type { Purpose } from '../games/presenter.js'
import { presenterOf } from '../games/presenters.js'
import { joinPresent, unique } from '../lists.js'
import { describeOverruling } from '../overruling.js'
import { describePlace, describeTimeControl } from '../phrases.js'
import type { Facts, Protocol } from '../protocol.js'
import { labelOf } from '../text/write.js'
import {
  filledPart,
  type Round,
  type Row,
  type Sheet,
  type SheetComment,
  type SheetPlayer,
} from './sheet.js'

const WEB_ADDRESS = /^https?:\/\/\S{1,300}$/i
const MARKUP_SIGNS = /[[\]()'"`|\\{}]/g
const ISO_DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/
const OPENING_SIGN = /^[?!]{1,2}(?![?!])/

/** The mark, such as `!!`, that a comment opens with; or nothing. */
export const signIn = (comment: string): string => OPENING_SIGN.exec(comment)?.[0] ?? ''

/** Makes an address safe in any markup: nothing in the result can end a tag or a link. */
export function asLink(text: string | undefined): string | null {
  if (!text || !WEB_ADDRESS.test(text) || !URL.canParse(text)) return null
  const { origin, pathname, search, hash } = new URL(text)
  const withoutPassword = origin + pathname + search + hash
  return withoutPassword.replace(MARKUP_SIGNS, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
}

export function readDate(text: string | undefined): Date | null {
  if (!text || !ISO_DATE.test(text)) return null
  const date = new Date(text)
  return Number.isNaN(date.getTime()) ? null : date
}

function describeDates({ Started, Finished }: Facts, words: Words): string {
  const dates = [Started, Finished].map((text) => {
    const date = readDate(text)
    return date ? words.date(date) : text
  })
  return joinPresent(unique(dates), ' – ')
}

function describeClock({ Clock = '' }: Facts, words: Words): string {
  const control = parseTimeControl(Clock)
  return control === undefined ? Clock : describeTimeControl(control, words)
}

/** An imported game with no ending is not being played here, so nobody is to move in it. */
const isUnfinishedImport = ({ game, facts }: Protocol): boolean =>
  game.status === 'running' && Boolean(facts.Imported)

function describeStatus(protocol: Protocol, words: Words): string {
  const { result, status } = protocol.game
  if (result) return words.say(`result.${result.reason}`)
  if (protocol.facts.Study) return ''
  if (isUnfinishedImport(protocol)) return words.say('sheet.unfinished')
  return words.say(status === 'cancelled' ? 'sheet.cancelled' : 'sheet.running')
}

function detailsOf(protocol: Protocol, words: Words): string[] {
  const { game, facts, names } = protocol
  const options = presenterOf(game.ruleset).describeOptions(game.setup.options, words)
  const terms = [...options, describeClock(facts, words)]
  const history = [
    facts.Study,
    facts.Event,
    describeDates(facts, words),
    describeStatus(protocol, words),
    facts.Imported && words.say('sheet.imported'),
  ]
  const lines = [joinPresent(terms, ' · '), joinPresent(history, ' · ')]
  if (!facts.Overruled) return lines
  const ruling = describeOverruling(facts.Overruled, names, words)
  return [...lines, words.say('scores.overruled-sheet', { text: ruling })]
}

function describeWin(seat: Seat, scores: readonly number[], words: Words): string {
  const others = scores.toSpliced(seat - 1, 1)
  const lead = atSeat(scores, seat) - Math.max(...others)
  return lead > 0 ? words.say('sheet.won-by', { lead }) : words.say('sheet.won')
}

function playersOf(protocol: Protocol, words: Words): SheetPlayer[] {
  const { game, names } = protocol
  const standings = presenterOf(game.ruleset).standings(game, words)
  const scores = standings.map(({ score }) => score ?? 0)
  const winners = game.result?.winners ?? []
  const noteOn = (seat: Seat, out: string | null): string => {
    if (winners.includes(seat)) {
      return winners.length > 1 ? words.say('sheet.drew') : describeWin(seat, scores, words)
    }
    const isToMove = game.awaiting.includes(seat) && !isUnfinishedImport(protocol)
    return out ?? (isToMove ? words.say('sheet.to-move') : '')
  }
  return standings.map(({ score, out }, index) => {
    const seat = index + 1
    return {
      seat,
      name: words.name(atSeat(names, seat)),
      score: score === null ? '?' : words.number(score),
      place: describePlace(game.result, seat, words),
      note: noteOn(seat, out),
      isWinner: winners.includes(seat),
    }
  })
}

/** Sorted, because seats that answer at once have their steps in the order of arrival. */
export function turnLabelsOf({ game }: Protocol): string[] {
  const labels = game.steps.filter(stands).flatMap((step) => labelOf(step) ?? [])
  return unique(labels).sort((a, b) => Number(a) - Number(b))
}

function commentsOf({ game, comments }: Protocol): SheetComment[] {
  return comments.map(({ after, text }) => {
    const step = game.steps[after - 1]
    const label = (step && labelOf(step)) ?? ''
    // A sign goes on the label's row, which belongs to the move that stands.
    const hasRow = step && label && stands(step)
    const sign = hasRow ? signIn(text) : ''
    const seat = step && 'seat' in step.action ? step.action.seat : null
    return { label, sign, seat, text: text.slice(sign.length).trim() }
  })
}

/** A comment that opens with a sign puts it on its turn's row too. */
function withSigns(rounds: readonly Round[], comments: readonly SheetComment[]): Round[] {
  const withSign = (round: number, row: Row): Row => {
    const signed = comments.findLast(({ label, sign }) => sign && label === `${round}.${row.seat}`)
    return signed && row.kind === 'turn' ? { ...row, sign: signed.sign } : row
  }
  return rounds.map(({ number, rows }) => ({
    number,
    rows: rows.map((row) => withSign(number, row)),
  }))
}

function footnotesOf({ facts, reveal }: Protocol, words: Words): string[] {
  const notes = [
    ['link', facts.Link],
    ['forum', facts.Forum],
    ['seal', facts.Seal],
    ['seed', reveal?.seed],
  ] as const
  return notes.flatMap(([key, text]) => (text ? words.say(`sheet.${key}`, { text }) : []))
}

export function layOutSheet(
  protocol: Protocol,
  words: Words,
  purpose: Purpose = 'protocol',
): Sheet {
  const { game, facts } = protocol
  const body = presenterOf(game.ruleset).sheetBody(protocol, words, purpose)
  const comments = commentsOf(protocol)
  // A study's few turns make no chart and wait for no more, and its comments belong right under them.
  const { rounds } = facts.Study ? filledPart(body) : body
  const charts = facts.Study ? [] : body.charts
  return {
    ...body,
    rounds: withSigns(rounds, comments),
    language: words.language,
    title: words.say(`${game.ruleset}.name`),
    caption: words.say(facts.Study ? 'sheet.study' : 'sheet.protocol'),
    id: facts.Id ?? '',
    details: detailsOf(protocol, words),
    players: playersOf(protocol, words),
    turns: turnLabelsOf(protocol),
    link: asLink(facts.Link),
    forum: asLink(facts.Forum),
    footnotes: footnotesOf(protocol, words),
    charts: protocol.chances ? [protocol.chances, ...charts] : charts,
    comments,
    isEmpty: false,
    dated: readDate(facts.Finished) ?? readDate(facts.Started) ?? new Date(0),
  }
}

/** A game that has not begun, as an onlooker sees it. Any deal will do, since none of it shows. */
export function layOutEmptySheet(
  rules: Ruleset,
  options: unknown,
  seatCount: number,
  words: Words,
): Sheet {
  const deal = rules.deal(options, seatCount, chanceFor('cards', { seed: '', nonces: [] }))
  const game = seenBy(startGame(rules, { options, seatCount, deal }), null)
  const names = seatsUpTo(seatCount).map(() => '')
  const protocol = { game, names, facts: {}, extras: [], reveal: null, comments: [] }
  const sheet = layOutSheet(protocol, words, 'empty')
  return {
    ...sheet,
    caption: words.say('sheet.blank'),
    details: [sheet.details[0] ?? '', words.say('sheet.fill-in')],
    players: sheet.players.map((player) => ({ ...player, score: '', note: '' })),
    footnotes: [words.say(`${rules.id}.sheet.opening`)],
    charts: [],
    isEmpty: true,
  }
}
