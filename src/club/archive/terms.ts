/** The terms that a game is filed under. A search is a list of them. */
import { createHash } from 'node:crypto'
import { stemmer as stemEnglish } from '@orama/stemmers/english'
import { stemmer as stemRussian } from '@orama/stemmers/russian'
import { z } from 'zod'
import { nameKeyOf } from '../../accounts/fields.js'
import { libraryOf } from '../../protocol/games/libraries.js'
import { unique } from '../../protocol/lists.js'
import type { Protocol } from '../../protocol/protocol.js'
import { seatsUpTo } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'

const LONGEST_WORD = 40

export const shortHash = (...parts: readonly string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('base64url').slice(0, 16)

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []

/** So that «выкупом» finds «выкуп». */
function stemsIn(text: string): string[] {
  const words = wordsOf(text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е'))
  const stemOf = (word: string): string =>
    /\p{Script=Cyrillic}/u.test(word) ? stemRussian(word) : stemEnglish(word)
  return unique(words)
    .filter((word) => word.length <= LONGEST_WORD)
    .map(stemOf)
}

export const OUTCOMES = ['won', 'lost'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** Each function gives the terms for one thing that can be asked, and for one that a game has. */
export const TERMS = {
  game: (ruleset: string): string => `game:${ruleset}`,
  origin: (origin: 'club' | 'import'): string => `origin:${origin}`,
  format: (format: string): string => `format:${format}`,
  result: (result: string): string => `result:${result}`,
  happening: (happening: string): string => `happening:${happening}`,
  card: (card: string, round?: number): string => `card:${card}:${round ?? ''}`,
  opening: (key: string): string => `opening:${key}`,
  /** A member goes by their account, since a name is erased with it. */
  account: (id: number, outcome?: Outcome): string => `account:${id}:${outcome ?? ''}`,
  name: (name: string, outcome?: Outcome): string =>
    `name:${nameKeyOf(name).slice(0, LONGEST_WORD)}:${outcome ?? ''}`,
  event: (text: string): string[] => stemsIn(text).map((stem) => `event:${stem}`),
  words: (text: string): string[] => stemsIn(text).map((stem) => `word:${stem}`),
}

const withFormat = z.object({ format: z.string() })

export const formatIn = (options: unknown): string | undefined =>
  withFormat.safeParse(options).data?.format

function playerTerms({ game, names }: Protocol, accounts: readonly number[]): string[] {
  return seatsUpTo(names.length).flatMap((seat) => {
    const winners = game.result?.winners ?? []
    const outcomes: (Outcome | undefined)[] = [undefined]
    if (winners.length === 1 && winners.includes(seat)) outcomes.push('won')
    if (game.result && !winners.includes(seat)) outcomes.push('lost')
    const account = accounts[seat - 1]
    const name = names[seat - 1] ?? ''
    return outcomes.flatMap((outcome) => {
      if (account) return TERMS.account(account, outcome)
      return [name, ...wordsOf(name)].map((part) => TERMS.name(part, outcome))
    })
  })
}

export const RESULTS = [
  'first',
  'other',
  'draw',
  'played-out',
  'resignation',
  'timeout',
  'unfinished',
] as const

function resultsOf({ result }: SeenGame): string[] {
  if (!result) return ['unfinished']
  if (result.winners.length > 1) return ['draw', result.reason]
  return [result.winners.includes(1) ? 'first' : 'other', result.reason]
}

/** `accounts` are the players' by seat, or none for an import. */
export function termsOf(
  protocol: Protocol,
  accounts: readonly number[],
  comments: readonly string[],
): string[] {
  const { game, facts } = protocol
  const library = libraryOf(game.ruleset)
  const format = formatIn(game.setup.options)
  const cards = library?.cardsIn(game) ?? []
  const said = [...protocol.comments.map(({ text }) => text), ...comments]
  return [
    TERMS.game(game.ruleset),
    TERMS.origin(accounts.length > 0 ? 'club' : 'import'),
    ...(format ? [TERMS.format(format)] : []),
    ...playerTerms(protocol, accounts),
    ...resultsOf(game).map(TERMS.result),
    ...(library?.happeningsIn(game) ?? []).map(TERMS.happening),
    ...cards.flatMap(({ card, round }) =>
      round ? [TERMS.card(card), TERMS.card(card, round)] : [],
    ),
    ...TERMS.event(facts.Event ?? ''),
    ...TERMS.words(said.join(' ')),
  ]
}
