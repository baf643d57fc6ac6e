/** What the forms of a game's page do. Each can be sent twice with no harm. */

import { z } from 'zod'
import { plainLine } from '../../accounts/fields.js'
import { offerSchema } from '../../play/read/report.js'
import { acceptInvitation, refuseInvitation } from '../../play/setup/invitations.js'
import { rematch } from '../../play/setup/rematch.js'
import { saveNotes } from '../../play/talk/notes.js'
import { addRemark } from '../../play/talk/remarks.js'
import { giveTime } from '../../play/time/gifts.js'
import { addCondition, removeCondition } from '../../play/turns/conditions.js'
import { takeBack } from '../../play/turns/held-moves.js'
import { resign, resume, submitMove } from '../../play/turns/moves.js'
import { dropOffer, offer } from '../../play/turns/offers.js'
import { DAY } from '../../support/time.js'
import { FORM_LIMIT_KB } from '../limits.js'
import { gameParams, type Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { read, submit } from './forms.js'
import { sendGame } from './game.js'
import { signedIn } from './session.js'
import { type Action, studyActions } from './study-actions.js'

const whole = z.coerce.number().int().min(0).max(1_000_000)
const key = z.uuid()

/** Where on the page an action leaves its reader, if not at the top. */
const ANCHORS: Record<string, string> = {
  talk: '#talk',
  notes: '#notes',
  edit: '#comments',
  erase: '#comments',
  analyse: '#analysis',
  condition: '#conditions',
  uncondition: '#conditions',
}

export const gameActions: Routes = async (app, { services }) => {
  const actions: Record<string, Action> = {
    ...studyActions(services),
    accept: ({ id: accountId }, id, entered) =>
      acceptInvitation(
        services,
        accountId,
        id,
        read({ nonce: plainLine(100).optional() }, entered).nonce,
      ),
    decline: ({ id: accountId }, id) => refuseInvitation(services, accountId, id, 'decline'),
    move: ({ id: accountId }, id, entered) =>
      submitMove(services, accountId, id, read({ turn: whole, move: z.string() }, entered)),
    rematch: async (account, id) => `/games/${(await rematch(services, account, id)).id}`,
    undo: ({ id: accountId }, id) => takeBack(services, accountId, id),
    resume: ({ id: accountId }, id) => resume(services, accountId, id),
    resign: ({ id: accountId }, id) => resign(services, accountId, id),
    offer: ({ id: accountId }, id, entered) =>
      offer(services, accountId, id, read({ offer: offerSchema }, entered).offer),
    unoffer: ({ id: accountId }, id, entered) =>
      dropOffer(services, accountId, id, read({ offer: offerSchema }, entered).offer),
    time({ id: accountId }, id, entered) {
      const given = read({ days: whole, key }, entered)
      return giveTime(services, accountId, id, given.days * DAY, { key: given.key })
    },
    talk: ({ id: accountId }, id, entered) =>
      addRemark(services, accountId, id, entered.text ?? '', read({ key }, entered).key),
    notes: ({ id: accountId }, id, entered) =>
      saveNotes(services, accountId, id, entered.notes ?? ''),
    condition({ id: accountId }, id, entered) {
      const play = Object.entries(entered)
        .filter(([name]) => /^part\d$/.test(name))
        .sort()
        .map(([, text]) => text)
        .join(' / ')
      const line = read({ if: plainLine(100), play: plainLine(500) }, { ...entered, play })
      return addCondition(services, accountId, id, line)
    },
    uncondition: ({ id: accountId }, id, entered) =>
      removeCondition(services, accountId, id, entered.if ?? ''),
  }

  for (const [at, act] of Object.entries(actions)) {
    app.post(
      `/games/:id/${at}`,
      {
        schema: { params: gameParams },
        bodyLimit: FORM_LIMIT_KB * 1024,
        preHandler: signedIn,
      },
      (request, reply) => {
        const { id } = request.params
        return submit(
          reply,
          async (entered) => {
            const next = await act(accountOf(request), id, entered)
            if (typeof next === 'string') return next
            // A move that is half entered stays so.
            const state = new URLSearchParams(at === 'move' ? '' : entered.state)
            state.set('done', at)
            return `/games/${encodeURIComponent(id)}?${state}${ANCHORS[at] ?? ''}`
          },
          (error, entered) => sendGame(services, reply, id, { at, error, entered }),
        )
      },
    )
  }
}
