/** Proposing a game. Each game's options become fields by their schema. */

import { randomUUID } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { plainLine } from '../../accounts/fields.js'
import { failure } from '../../failure.js'
import { createGame } from '../../play/create-game.js'
import { threadField } from '../../play/threads.js'
import { optional } from '../../protocol/excerpt.js'
import type { Entered } from '../../protocol/move-form.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import { GAME_IDS, rulesetOf } from '../../rules/catalogue.js'
import type { Ruleset } from '../../rules/ruleset.js'
import { DEFAULT_TIME_CONTROL, printTimeControl, type TimeControl } from '../../rules/time-control.js'
import type { Words } from '../../text/words.js'
import { INVITING } from '../limits.js'
import { optionsJsonSchema } from '../options-schema.js'
import type { Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { enteredIn, type Field, read, refilled, submit, ticked } from './forms.js'
import { pageWords, sayOn, sendPage } from './page.js'
import { signedIn } from './session.js'

const CLOCKS: TimeControl[] = [
  ...['P1D', 'P3D', 'P7D', 'P14D'].map((perMove) => ({ perMove })),
  { bank: 'P10D', increment: 'P1D' },
  { bank: 'P20D', increment: 'P1D' },
  null,
]

const plainOption = z.object({
  type: z.enum(['string', 'boolean', 'integer']),
  default: z.unknown(),
  enum: z.array(z.string()).optional(),
})

/** An option that is no choice, tick or number, such as a whole deck, is left to the API. */
function optionFields(rules: Ruleset, words: Words): (Field & { key: string })[] {
  return Object.entries(optionsJsonSchema(rules).properties ?? {}).flatMap(([key, schema]) => {
    const option = plainOption.safeParse(schema).data
    if (!option) return []
    const say = (value: string): string => words.say(`${rules.id}.option.${key}`, { value })
    const common = { key, name: `${rules.id}.${key}`, label: say('label') }
    if (option.type === 'boolean') return { ...common, type: 'checkbox', value: option.default ? 'on' : '' }
    return {
      ...common,
      type: option.enum ? 'select' : 'number',
      value: String(option.default),
      options: option.enum?.map((value) => ({ value, label: say(value) })),
    }
  })
}

function optionsFrom(rules: Ruleset, entered: Entered, words: Words): unknown {
  const given = optionFields(rules, words).map(({ key, name, type }) => [
    key,
    type === 'checkbox' ? Boolean(entered[name]) : type === 'number' ? Number(entered[name]) : entered[name],
  ])
  // The home page's button for the bot sends no options, and gets the usual ones.
  return rules.schemas.options.parse(entered.usual ? {} : Object.fromEntries(given), { reportInput: true })
}

function sendForm(reply: FastifyReply, entered: Entered, error?: string): FastifyReply {
  const words = pageWords(reply.request)
  const say = sayOn(reply.request)
  const filled = (fields: Field[]): Field[] => (error ? refilled(fields, entered) : fields)
  const clocks = CLOCKS.map((clock) => ({ value: printTimeControl(clock), label: describeTimeControl(clock, words) }))
  return sendPage(reply, 'new-game', {
    title: say('new.title'),
    error,
    key: randomUUID(),
    chosen: GAME_IDS.find((id) => id === entered.game) ?? GAME_IDS[0],
    games: GAME_IDS.map((id) => ({
      id,
      name: words.say(`${id}.name`),
      about: words.say(`${id}.about`),
      fields: filled(optionFields(rulesetOf(id), words)),
    })),
    fields: filled([
      {
        name: 'opponents',
        type: 'text',
        hint: say('field.opponents-hint'),
        value: entered.opponents,
        isOptional: true,
      },
      { name: 'open', type: 'checkbox' },
      { name: 'clock', type: 'select', value: printTimeControl(DEFAULT_TIME_CONTROL), options: clocks },
      { name: 'private', type: 'checkbox' },
      { name: 'strict', type: 'checkbox' },
      { name: 'forum', type: 'text', isOptional: true },
    ]),
  })
}

export const newGamePages: Routes = async (app, { services }) => {
  app.get('/new', { preHandler: signedIn }, (request, reply) => sendForm(reply, enteredIn(request.query)))

  app.post('/new', { preHandler: signedIn, config: INVITING }, (request, reply) =>
    submit(
      reply,
      async (entered) => {
        const clock = z.enum(CLOCKS.map(printTimeControl))
        const given = read(
          {
            game: z.enum(GAME_IDS),
            opponents: plainLine(1500),
            clock,
            open: ticked,
            private: ticked,
            strict: ticked,
            forum: optional(threadField),
            key: z.uuid(),
          },
          entered,
        )
        const rules = rulesetOf(given.game)
        const opponents = given.opponents.split(/[,;]/).flatMap((name) => name.trim() || [])
        if (opponents.length === 0 && !given.open) throw failure('invalid', 'no-opponent')
        const proposal = {
          rules,
          options: optionsFrom(rules, entered, pageWords(request)),
          opponents,
          timeControl: CLOCKS.find((each) => printTimeControl(each) === given.clock) ?? null,
          isPrivate: given.private,
          isCasual: !given.strict,
          isOpen: given.open,
          forum: given.forum,
        }
        return `/games/${(await createGame(services, accountOf(request), proposal, given.key)).id}`
      },
      (error, entered) => sendForm(reply, entered, error),
    ),
  )
}
