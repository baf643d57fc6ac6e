/** Puts the head and foot that all games share around a game's own grid. */
import { chanceFor } from '../../rules/chance.js'
import { startGame } from '../../rules/game.js'
import type { Ruleset } from '../../rules/ruleset.js'
import { atSeat, seatsUpTo } from '../../rules/seat.js'
import { seenBy } from '../../rules/seen-game.js'
import { parseTimeControl } from '../../rules/time-control.js'
import type { Words } from '../../support/words.js'
import type { Purpose } from '../games/presenter.js'
import { presenterOf } from '../games/presenters.js'
import { describeTimeControl } from '../phrases.js'
import type { Facts, Protocol } from '../protocol.js'
import { labelOf } from '../text/write.js'
import type { Sheet, SheetBody, SheetPlayer } from './sheet.js'

/** Fit for any markup: nothing in it can end a tag or a link. */
export function asLink(text: string | undefined): string | null {
  if (!text || !/^https?:\/\/\S{1,300}$/i.test(text) || !URL.canParse(text)) return null
  const { origin, pathname, search, hash } = new URL(text)
  return (origin + pathname + search + hash).replace(
    /[[\]()'"`|\\{}]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  )
}

function readDate(text: string | undefined): Date | null {
  const date = new Date(text && /^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/.test(text) ? text : Number.NaN)
  return Number.isNaN(date.getTime()) ? null : date
}

function describeDates({ Started, Finished }: Facts, words: Words): string {
  const show = (text: string): string => {
    const date = readDate(text)
    return date ? words.date(date) : text
  }
  return [...new Set([Started, Finished].flatMap((text) => (text ? [show(text)] : [])))].join(' – ')
}

function describeClock({ Clock }: Facts, words: Words): string {
  const control = parseTimeControl(Clock ?? '')
  return control === undefined ? (Clock ?? '') : describeTimeControl(control, words)
}

/** Nobody is to move in an import: its copy just stops. */
const breaksOff = ({ game, facts }: Protocol): boolean =>
  game.status === 'running' && Boolean(facts.Imported)

function playersOf(protocol: Protocol, words: Words): SheetPlayer[] {
  const { game, names } = protocol
  const standings = presenterOf(game.ruleset).standings(game, words)
  const winners = game.result?.winners ?? []
  return standings.map(({ score, out }, index) => {
    const seat = index + 1
    const isWinner = winners.includes(seat)
    const margin =
      (score ?? 0) -
      Math.max(...standings.filter((_, other) => other !== index).map((other) => other.score ?? 0))
    const victory =
      margin > 0 ? words.say('sheet.won-by', { lead: margin }) : words.say('sheet.won')
    const otherwise =
      out ??
      (game.awaiting.includes(seat) && !breaksOff(protocol) ? words.say('sheet.to-move') : '')
    const note = isWinner ? (winners.length > 1 ? words.say('sheet.drew') : victory) : otherwise
    return {
      seat,
      name: atSeat(names, seat),
      score: score === null ? '?' : words.number(score),
      note,
      isWinner,
    }
  })
}

/** In the blank's order: where several seats answer at once, their steps stand as they came. */
export const turnLabelsOf = ({ game }: Protocol): string[] =>
  [...new Set(game.steps.flatMap((step) => labelOf(step) ?? []))].sort(
    (a, b) => Number(a) - Number(b),
  )

const signIn = (text: string): string => /^[?!]{1,2}(?=\s|$)/.exec(text)?.[0] ?? ''

/** A comment that opens with a sign puts it on its turn's row too. */
function withSigns(body: SheetBody, { game, comments }: Protocol): SheetBody {
  const signs = new Map(
    comments.flatMap(({ after, text }) => {
      const [step, sign] = [game.steps[after - 1], signIn(text)]
      return step && sign ? [[labelOf(step), sign]] : []
    }),
  )
  const rounds = body.rounds.map(({ number, rows }) => ({
    number,
    rows: rows.map((row) =>
      row.kind === 'turn' && signs.has(`${number}.${row.seat}`)
        ? { ...row, sign: signs.get(`${number}.${row.seat}`) }
        : row,
    ),
  }))
  return { ...body, rounds }
}

export function layOutSheet(
  protocol: Protocol,
  words: Words,
  purpose: Purpose = 'protocol',
): Sheet {
  const { game, facts, reveal } = protocol
  const presenter = presenterOf(game.ruleset)
  const joined = (parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ')
  const footnote = (key: string, text: string | undefined): string[] =>
    text ? [words.sayUnchecked(key, { text })] : []
  const status = game.result
    ? words.say(`result.${game.result.reason}`)
    : words.sayUnchecked(`sheet.${breaksOff(protocol) ? 'unfinished' : game.status}`)
  return {
    ...withSigns(presenter.sheetBody(protocol, words, purpose), protocol),
    language: words.language,
    title: words.say(`${game.ruleset}.name`),
    caption: words.say('sheet.protocol'),
    id: facts.Id ?? '',
    details: [
      joined([
        ...presenter.describeOptions(game.setup.options, words),
        describeClock(facts, words),
      ]),
      joined([
        facts.Event,
        describeDates(facts, words),
        status,
        facts.Imported && words.say('sheet.imported'),
      ]),
    ],
    players: playersOf(protocol, words),
    turns: turnLabelsOf(protocol),
    link: asLink(facts.Link),
    forum: asLink(facts.Forum),
    footnotes: [
      ...footnote('sheet.link', facts.Link),
      ...footnote('sheet.forum', facts.Forum),
      ...footnote('sheet.seal', facts.Seal),
      ...footnote('sheet.seed', reveal?.seed),
    ],
    comments: protocol.comments.map(({ after, text }) => {
      const step = game.steps[after - 1]
      const label = (step && labelOf(step)) ?? ''
      const sign = label && signIn(text)
      return {
        label,
        sign,
        seat: step && 'seat' in step.action ? step.action.seat : null,
        text: text.slice(sign.length).trim(),
      }
    }),
    isEmpty: false,
    dated: readDate(facts.Finished) ?? readDate(facts.Started) ?? new Date(0),
  }
}

/** A game that has not begun, as an onlooker sees it: any deal will do, since none of it shows. */
export function layOutEmptySheet(
  rules: Ruleset,
  options: unknown,
  seatCount: number,
  words: Words,
): Sheet {
  const deal = rules.deal(options, seatCount, chanceFor('cards', { seed: '', nonces: [] }))
  const game = seenBy(startGame(rules, { options, seatCount, deal }), null)
  const names = seatsUpTo(seatCount).map(() => '')
  const sheet = layOutSheet(
    { game, names, facts: {}, extras: [], reveal: null, comments: [] },
    words,
    'empty',
  )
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
