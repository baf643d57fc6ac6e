/** Announcing a tournament. */
import { randomUUID } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { announceTournament, inviteesSchema } from '../../club/tournaments/entry.js'
import {
  expectedFinish,
  KINDS,
  MOST_ENTRANTS,
  scoringSchema,
  type Terms,
  termsSchema,
} from '../../club/tournaments/terms.js'
import { MOST_SETS, SETS_IN_A_MATCH } from '../../play/setup/sets.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { DEFAULT_RULESET } from '../../rules/catalogue.js'
import { DAY } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import type { Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { enteredIn, type Field, read, refilled, submit } from './forms.js'
import { clockInput, gamePicker, pickedIn } from './game-picker.js'
import { pageWords, sayOn, sendPage } from './page.js'
import { signedIn } from './session.js'

const USUAL = scoringSchema.parse({})
const FIGURES = ['cap', 'matchWin', 'matchDraw', 'teamWin', 'teamDraw'] as const

/** Names with commas between, each line perhaps after `Team:`. */
export function inviteesIn({ invite = '' }: Entered): z.infer<typeof inviteesSchema> {
  const typed = invite.split('\n').flatMap((line) => {
    const [, team, names = ''] = /^(?:([^:,]+):)?(.*)/.exec(line) ?? []
    return names.split(/[,;]/).flatMap((name) => (name.trim() ? { name, team } : []))
  })
  return z.object({ invite: inviteesSchema }).parse({ invite: typed }, { reportInput: true }).invite
}

export const describeFinish = (
  { usual, latest }: ReturnType<typeof expectedFinish>,
  words: Words,
): string =>
  words.say('page.tournament.finish', {
    usual: words.date(usual),
    latest: latest ? words.date(latest) : 'none',
  })

function termsIn(entered: Entered, words: Words): { terms: Terms; startsAt: Date } {
  const { rules, options, timeControl } = pickedIn(entered, words)
  const given = {
    ...{
      name: entered.title,
      kind: entered.kind,
      entry: entered.entry,
      sets: Number(entered.sets),
      forum: entered.forum || undefined,
    },
    ...{ game: rules.id, options, clock: timeControl },
    ...Object.fromEntries(
      ['together', 'allAtOnce', 'engines'].map((name) => [name, Boolean(entered[name])]),
    ),
    scoring: {
      ...Object.fromEntries(FIGURES.map((name) => [name, Number(entered[name])])),
      capitalDecides: Boolean(entered.capitalDecides),
    },
  }
  read({ title: termsSchema.shape.name }, entered)
  return {
    terms: termsSchema.parse(given, { reportInput: true }),
    startsAt: new Date(read({ startsAt: z.iso.date() }, entered).startsAt),
  }
}

/** What an untouched form would send. */
const usualIn = (fields: readonly Field[]): Entered =>
  Object.fromEntries(fields.map(({ name, value }) => [name, value]))

export const newTournamentPages: Routes = async (app, { services }) => {
  function sendForm(reply: FastifyReply, entered: Entered, error?: string): FastifyReply {
    const words = pageWords(reply.request)
    const say = sayOn(reply.request)
    const filled = (fields: Field[]): Field[] => (entered.kind ? refilled(fields, entered) : fields)
    const choice = (name: string, values: readonly string[]): Field => ({
      name,
      type: 'select',
      value: values[0],
      options: values.map((value) => ({ value, label: say(`tournament.choice.${value}`) })),
    })
    const first = filled([{ name: 'title', type: 'text' }, choice('kind', KINDS)])
    const fields = filled([
      clockInput(words),
      {
        name: 'sets',
        type: 'select',
        label: say('tournament.match'),
        hint: say('tournament.match-hint'),
        value: String(SETS_IN_A_MATCH),
        options: Array.from({ length: MOST_SETS }, (_, at) => ({
          value: String(at + 1),
          label: say('tournament.sets', { sets: at + 1, games: 2 * (at + 1) }),
        })),
      },
      { name: 'together', type: 'checkbox', label: say('tournament.together'), value: 'on' },
      { name: 'allAtOnce', type: 'checkbox' },
      { name: 'engines', type: 'checkbox' },
      choice('entry', ['open', 'invited']),
      { name: 'invite', type: 'lines', hint: say('field.invite-hint'), isOptional: true },
      { name: 'forum', type: 'text', isOptional: true },
      {
        name: 'startsAt',
        type: 'date',
        value: new Date(services.now().getTime() + 14 * DAY).toISOString().slice(0, 10),
      },
      { name: 'sides', type: 'number', value: '8' },
    ])
    const more = filled([
      { name: 'capitalDecides', type: 'checkbox', value: 'on' },
      ...FIGURES.map(
        (name): Field => ({ name, type: 'number', step: 0.5, value: String(USUAL[name]) }),
      ),
    ])
    const now = {
      usual: entered.kind ? '' : 'yes',
      ...usualIn([...first, ...fields, ...more]),
      game: DEFAULT_RULESET,
      ...entered,
      title: '-',
      forum: '',
    }
    let finish = ''
    try {
      const { terms, startsAt } = termsIn(now, words)
      const sides = Math.min(MOST_ENTRANTS['knock-out'], Number(usualIn(fields).sides) || 2)
      finish = describeFinish(expectedFinish(terms, startsAt, sides), words)
    } catch (fault) {
      // A form that is half filled has no finish yet; sending it says what is wrong.
      if (!(fault instanceof z.ZodError)) throw fault
    }
    return sendPage(reply, 'new-tournament', {
      title: say('tournament.new'),
      error,
      key: randomUUID(),
      ...gamePicker(entered, filled, words, { isForTwo: true }),
      first,
      fields,
      more,
      finish,
    })
  }

  app.get('/tournaments/new', { preHandler: signedIn }, (_, reply) => sendForm(reply, {}))
  app.post('/tournaments/finish', { preHandler: signedIn }, (request, reply) =>
    sendForm(reply, enteredIn(request.body)),
  )

  app.post('/tournaments/new', { preHandler: signedIn }, (request, reply) =>
    submit(
      reply,
      async (entered) => {
        const { terms, startsAt } = termsIn(entered, pageWords(request))
        const { key } = read({ key: z.uuid() }, entered)
        return `/tournaments/${await announceTournament(services, accountOf(request), terms, startsAt, inviteesIn(entered), key)}`
      },
      (error, entered) => sendForm(reply, entered, error),
    ),
  )
}
