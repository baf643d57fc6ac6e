/** A tournament's page, and what its forms do. */

import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { plainLine } from '../../../accounts/fields.js'
import type { Services } from '../../../club/services.js'
import { extend, reasonField, rule, settleStart, withdraw } from '../../../club/tournaments/acts.js'
import { enter, inviteTo, teamField } from '../../../club/tournaments/entry.js'
import { readTournament } from '../../../club/tournaments/tournament.js'
import { optional } from '../../../protocol/excerpt.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { DAY } from '../../../support/time.js'
import type { Routes } from '../../routes.js'
import { numberParams } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import type { RefusedAction } from '../forms/entered.js'
import { enteredIn, parseFields, refusedAt } from '../forms/entered.js'
import { submitForm } from '../forms/submit.js'
import { sendPage } from '../site/send-page.js'
import { readInvitees } from './announcement.js'
import type { TournamentAction } from './tournament-actions.js'
import { NO_WINNER, TOURNAMENT_ACTIONS } from './tournament-actions.js'
import { TournamentPage } from './tournament-page.js'

type TournamentHandler = (account: Account, id: number, entered: Entered) => Promise<void>

const shortText = plainLine(40)

const readReason = (entered: Entered): string =>
  parseFields({ reason: reasonField.default('') }, entered).reason

function readWinner(entered: Entered): string | null {
  if (entered.winner === NO_WINNER) return null
  return parseFields({ winner: shortText }, entered).winner
}

const tournamentHandlers = (services: Services): Record<TournamentAction, TournamentHandler> => ({
  enter(account, id, entered) {
    const { team } = parseFields({ team: optional(teamField) }, entered)
    return enter(services, account, id, team)
  },
  leave: (account, id) => withdraw(services, account, id, account.name, ''),
  async invite(account, id, entered) {
    return inviteTo(services, account, id, await readInvitees(services.db, entered))
  },
  start: (account, id) => settleStart(services, account, id, 'start', ''),
  extend(account, id, entered) {
    const { game } = parseFields({ game: shortText }, entered)
    const { days } = parseFields({ days: z.coerce.number().int() }, entered)
    return extend(services, account, id, game, days * DAY, readReason(entered))
  },
  rule(account, id, entered) {
    const { game } = parseFields({ game: shortText }, entered)
    return rule(services, account, id, game, readWinner(entered), readReason(entered))
  },
  withdraw(account, id, entered) {
    const { player } = parseFields({ player: shortText }, entered)
    return withdraw(services, account, id, player, readReason(entered))
  },
  cancel(account, id, entered) {
    return settleStart(services, account, id, 'cancellation', readReason(entered))
  },
})

/** After these, the page opens at the list of the organiser's decisions. */
const RECORDED_ACTIONS: readonly TournamentAction[] = ['extend', 'rule', 'withdraw']

export const tournamentRoutes: Routes = async (app, { services }) => {
  async function sendTournament(
    reply: FastifyReply,
    id: number,
    refused?: RefusedAction<TournamentAction>,
  ): Promise<FastifyReply> {
    const tournament = await readTournament(services, id)
    const { game } = refusedAt(refused, 'rule')?.entered ?? enteredIn(reply.request.query)
    const page = (
      <TournamentPage
        tournament={tournament}
        publicUrl={services.publicUrl}
        gameToRule={game}
        refused={refused}
      />
    )
    return sendPage(reply, page)
  }

  const schema = { params: numberParams }
  app.get('/tournaments/:id', { schema }, (request, reply) =>
    sendTournament(reply, request.params.id),
  )

  const handlers = tournamentHandlers(services)
  const options = { schema, preHandler: requireSignIn }
  for (const action of TOURNAMENT_ACTIONS) {
    const anchor = RECORDED_ACTIONS.includes(action) ? '#record' : ''
    app.post(`/tournaments/:id/${action}`, options, (request, reply) => {
      const { id } = request.params
      return submitForm(reply, {
        async act(entered) {
          await handlers[action](accountOf(request), id, entered)
          return `/tournaments/${id}${anchor}`
        },
        showAgain: (refused) => sendTournament(reply, id, { ...refused, action }),
      })
    })
  }
}
