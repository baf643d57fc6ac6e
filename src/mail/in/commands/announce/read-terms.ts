/** Reads an announcement's terms. Every word must belong to a term, so that prose announces nothing. */
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { namesIn } from '../../../../accounts/name-list.js'
import { startMomentOf } from '../../../../club/tournaments/calendar.js'
import { type Announcement, type Invitee, teamField } from '../../../../club/tournaments/entry.js'
import { MOST_ENTRANTS, scoringSchema, termsSchema } from '../../../../club/tournaments/terms.js'
import type { Context } from '../../../../db/database.js'
import { accepted } from '../../../../play/accepted.js'
import { DEFAULT_RULESET, rulesetOf } from '../../../../rules/catalogue.js'
import { readSetup } from '../../../../rules/header-fields.js'
import { excerptOf } from '../../../../rules/typed-text.js'
import { failure } from '../../../../support/failure.js'
import { type Choice, PHRASES } from './phrases.js'

const SEPARATORS = /^(?:[\s,;.:!•—–]|- |(?:and|и) )+/iu
const PLAYERS_IN_A_GAME = 2

interface Term {
  readonly text: string
  readonly choice: Choice
}

/** What a single term may choose. A term is checked alone so that a refusal can quote it. */
const choiceSchema = z.object({
  name: termsSchema.shape.name.optional(),
  clock: termsSchema.shape.clock,
  sets: termsSchema.shape.sets,
  forum: termsSchema.shape.forum,
  rounds: termsSchema.shape.rounds,
  roundDays: termsSchema.shape.roundDays,
  matchesPerRound: termsSchema.shape.matchesPerRound,
  ...scoringSchema.shape,
  invitees: z.object({ team: teamField.optional() }).optional(),
})

function firstTerm(text: string, now: Date): Term | undefined {
  for (const { pattern, read } of PHRASES) {
    const match = pattern.exec(text)
    const choice = match && read(match.groups ?? {}, now)
    if (choice) return { text: match[0], choice }
  }
  return undefined
}

/** `unread` is the text from the first word that begins no term. */
export function splitTerms(text: string, now: Date): { terms: Term[]; unread: string } {
  const terms: Term[] = []
  let unread = text.replace(SEPARATORS, '')
  for (let term = firstTerm(unread, now); term; term = firstTerm(unread, now)) {
    terms.push(term)
    unread = unread.slice(term.text.length).replace(SEPARATORS, '')
  }
  return { terms, unread }
}

/** Options and invitees add up. Any other thing is chosen once. */
function contradicts(one: Choice, other: Choice): boolean {
  const isSameThing = isDeepStrictEqual(Object.keys(one), Object.keys(other))
  const addsUp = 'optionWord' in one || 'invitees' in one
  return isSameThing && !addsUp && !isDeepStrictEqual(one, other)
}

function checkTerms(terms: readonly Term[]): void {
  for (const { text, choice } of terms) {
    if (!choiceSchema.safeParse(choice).success) {
      throw failure('invalid', 'term-out-of-range', { text: excerptOf(text) })
    }
    const rival = terms.find((other) => contradicts(choice, other.choice))
    if (rival) {
      throw failure('invalid', 'terms-differ', {
        one: excerptOf(text),
        other: excerptOf(rival.text),
      })
    }
  }
}

async function inviteesIn({ db }: Context, choices: readonly Choice[]): Promise<Invitee[]> {
  const invitees: Invitee[] = []
  for (const { names, team } of choices.flatMap((choice) => choice.invitees ?? [])) {
    const listed = await namesIn(db, names)
    invitees.push(...listed.map((name) => ({ name, team: team?.trim() })))
    if (invitees.length > MOST_ENTRANTS['knock-out']) throw failure('invalid', 'too-many-invitees')
  }
  return invitees
}

/** Throws a `Failure` that says what is wrong or missing. */
export async function readAnnouncement(
  context: Context,
  text: string,
  ownZone: string,
): Promise<Announcement> {
  const { terms, unread } = splitTerms(text, context.now())
  if (unread) {
    const [unknown = ''] = unread.split(/[,;] /)
    throw failure('invalid', 'unknown-term', { text: excerptOf(unknown) })
  }
  checkTerms(terms)
  const choices = terms.map(({ choice }) => choice)
  const chosen: Choice = Object.assign({}, ...choices)
  const { name, startsAt, game = DEFAULT_RULESET, format } = chosen
  if (!name) throw failure('invalid', 'no-tournament-name')
  if (!startsAt) throw failure('invalid', 'no-start')

  const optionWords = choices.flatMap(({ optionWord }) => optionWord ?? []).join(' ')
  const { options } = accepted(readSetup(rulesetOf(game), format, optionWords, PLAYERS_IN_A_GAME))
  const invitees = await inviteesIn(context, choices)
  const hasTeams = invitees.some(({ team }) => team)
  const kind = chosen.kind ?? (hasTeams ? 'teams' : undefined)
  // Each schema takes its own fields from what was chosen, and gives the rest their defaults.
  const scoring = z.object(scoringSchema.shape).parse(chosen)
  const timeZone = chosen.roundDays ? ownZone : 'UTC'
  const whole = z
    .object(termsSchema.shape)
    .parse({ ...chosen, game, kind, options, scoring, timeZone })
  const day = startsAt.toISOString().slice(0, 10)
  return {
    terms: whole,
    startsAt: chosen.roundDays ? startMomentOf(day, timeZone) : startsAt,
    invitees,
  }
}
