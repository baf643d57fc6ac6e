/** Proposing a game. */
import { randomUUID } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { plainLine } from '../../accounts/fields.js'
import { createGame } from '../../play/setup/create-game.js'
import { MOST_SETS } from '../../play/setup/sets.js'
import { threadField } from '../../play/talk/threads.js'
import { optional } from '../../protocol/excerpt.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { failure } from '../../support/failure.js'
import type { Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { enteredIn, type Field, read, refilled, submit, ticked } from './forms.js'
import { clockInput, gamePicker, pickedIn } from './game-picker.js'
import { pageWords, type Say, sayOn, sendPage } from './page.js'
import { signedIn } from './session.js'

const setsInput = (say: Say): Field => ({
  name: 'sets',
  type: 'select',
  value: '0',
  hint: say('field.sets-hint'),
  options: Array.from({ length: MOST_SETS + 1 }, (_, sets) => ({
    value: String(sets),
    label: say('new.sets', { sets, games: 2 * sets }),
  })),
})

function sendForm(reply: FastifyReply, entered: Entered, error?: string): FastifyReply {
  const words = pageWords(reply.request)
  const say = sayOn(reply.request)
  const filled = (fields: Field[]): Field[] => (error ? refilled(fields, entered) : fields)
  const ticks = (...names: string[]): Field[] => names.map((name) => ({ name, type: 'checkbox' }))
  return sendPage(reply, 'new-game', {
    title: say('new.title'),
    error,
    key: randomUUID(),
    ...gamePicker(entered, filled, words),
    fields: filled([
      {
        name: 'opponents',
        type: 'text',
        hint: say('field.opponents-hint'),
        value: entered.opponents,
        isOptional: true,
      },
      ...ticks('open'),
      clockInput(words),
      setsInput(say),
    ]),
    more: filled([
      ...ticks('together', 'private', 'unrated', 'strict'),
      { name: 'forum', type: 'text', isOptional: true },
    ]),
  })
}

const shape = {
  opponents: plainLine(1500),
  sets: z.coerce.number().int().min(0).max(MOST_SETS).default(0),
  ...{ open: ticked, together: ticked, private: ticked, unrated: ticked, strict: ticked },
  forum: optional(threadField),
  key: z.uuid(),
}

export const newGamePages: Routes = async (app, { services }) => {
  app.get('/new', { preHandler: signedIn }, (request, reply) =>
    sendForm(reply, enteredIn(request.query)),
  )

  app.post('/new', { preHandler: signedIn }, (request, reply) =>
    submit(
      reply,
      async (entered) => {
        const given = read(shape, entered)
        const opponents = given.opponents.split(/[,;]/).flatMap((name) => name.trim() || [])
        if (opponents.length === 0 && !given.open) throw failure('invalid', 'no-opponent')
        const proposal = {
          ...pickedIn(entered, pageWords(request)),
          opponents,
          sets: given.sets,
          forum: given.forum,
          isParallel: given.together,
          isPrivate: given.private,
          isRated: !given.unrated,
          isCasual: !given.strict,
          isOpen: given.open,
        }
        return `/games/${(await createGame(services, accountOf(request), proposal, given.key)).id}`
      },
      (error, entered) => sendForm(reply, entered, error),
    ),
  )
}
