/** The pages of a tournament and of its rounds, and what their forms do. */

import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { effectsOf } from '../../../club/tournaments/acts/effects.js'
import { perform, preview } from '../../../club/tournaments/acts/perform.js'
import { layOutRound } from '../../../club/tournaments/cross-table.js'
import { inviteTo, mayOrganise } from '../../../club/tournaments/entry.js'
import { readTournament } from '../../../club/tournaments/tournament.js'
import { unfinishedGames } from '../../../club/tournaments/unfinished.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { FORM_LIMIT_KB } from '../../limits.js'
import { versionOf } from '../../live/source.js'
import type { Routes } from '../../routes.js'
import { numberParams, roundParams } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import type { RefusedAction } from '../forms/entered.js'
import { enteredIn, parseFields, refusedAt } from '../forms/entered.js'
import { submitForm } from '../forms/submit.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import { readInvitees } from './announcement.js'
import { PreviewPage } from './preview-page.js'
import { type Recorded, readAction } from './read-action.js'
import { RoundPage } from './round-page.js'
import type { RoundAction, TournamentAction } from './tournament-actions.js'
import { isPreviewed, ROUND_ACTIONS, TOURNAMENT_ACTIONS } from './tournament-actions.js'
import { TournamentPage } from './tournament-page.js'

/** After the others, the page opens at the record. */
const SHOWN_AT_THE_TOP: readonly Recorded[] = ['enter', 'leave', 'start', 'cancel']

export const tournamentRoutes: Routes = async (app, { services }) => {
  async function sendTournament(
    reply: FastifyReply,
    id: number,
    refused?: RefusedAction<TournamentAction>,
  ): Promise<FastifyReply> {
    const tournament = await readTournament(services, id)
    const { game } = refusedAt(refused, 'rule')?.entered ?? enteredIn(reply.request.query)
    const { publicUrl, now } = services
    const props = { tournament, publicUrl, now: now(), gameToRule: game, refused }
    return sendPage(reply, <TournamentPage {...props} />)
  }

  async function sendRound(
    reply: FastifyReply,
    { id, round }: z.infer<typeof roundParams>,
    refused?: RefusedAction<RoundAction>,
  ): Promise<FastifyReply> {
    const tournament = await readTournament(services, id)
    const sheet = layOutRound(tournament, round, services.publicUrl, pageWords(reply.request))
    const dates = tournament.rounds.find(({ number }) => number === round)
    const isArbiter = mayOrganise(tournament, reply.request.account)
    const unfinished = dates && isArbiter ? await unfinishedGames(services, tournament, dates) : []
    const isDue = dates !== undefined && dates.deadline <= services.now()
    return sendPage(
      reply,
      <RoundPage {...{ tournament, round, sheet, unfinished, isDue, refused }} />,
    )
  }

  /** An act is made only once its author has seen the effects that it would have now. */
  async function act(
    reply: FastifyReply,
    id: number,
    name: Recorded,
    entered: Entered,
  ): Promise<string | FastifyReply> {
    const account = accountOf(reply.request)
    const action = readAction(name, entered, account)
    const { key } = parseFields({ key: z.uuid().optional() }, entered)
    if (isPreviewed(name)) {
      const change = await preview(services, account, id, action, key)
      const effects = effectsOf(change, pageWords(reply.request))
      if (effects.acts.length > 0 && entered.seen !== versionOf(effects)) {
        const props = { tournament: change.before, action: name, entered, effects }
        return sendPage(reply, <PreviewPage {...props} />)
      }
    }
    await perform(services, account, id, action, key)
    return `/tournaments/${id}${SHOWN_AT_THE_TOP.includes(name) ? '' : '#record'}`
  }

  const schema = { params: numberParams }
  app.get('/tournaments/:id', { schema }, (request, reply) =>
    sendTournament(reply, request.params.id),
  )
  app.get('/tournaments/:id/rounds/:round', { schema: { params: roundParams } }, (request, reply) =>
    sendRound(reply, request.params),
  )

  const options = { schema, bodyLimit: FORM_LIMIT_KB * 1024, preHandler: requireSignIn }
  for (const action of TOURNAMENT_ACTIONS) {
    app.post(`/tournaments/:id/${action}`, options, (request, reply) => {
      const { id } = request.params
      return submitForm(reply, {
        async act(entered) {
          if (action !== 'invite') return act(reply, id, action, entered)
          await inviteTo(services, accountOf(request), id, await readInvitees(services.db, entered))
          return `/tournaments/${id}`
        },
        showAgain: (refused) => sendTournament(reply, id, { ...refused, action }),
      })
    })
  }
  for (const action of ROUND_ACTIONS) {
    app.post(`/tournaments/:id/${action}`, options, (request, reply) => {
      const { id } = request.params
      const { round } = parseFields({ round: roundParams.shape.round }, enteredIn(request.body))
      return submitForm(reply, {
        act: (entered) => act(reply, id, action, entered),
        showAgain: (refused) => sendRound(reply, { id, round }, { ...refused, action }),
      })
    })
  }
}
