/** The acts on a tournament. Each can be previewed, and can carry a key against repeats. */
import { z } from 'zod'
import { plainLine } from '../../../accounts/fields.js'
import { effectsOf } from '../../../club/tournaments/acts/effects.js'
import { extend, extendRound } from '../../../club/tournaments/acts/extensions.js'
import { amend, appoint, callOff, startEarly } from '../../../club/tournaments/acts/organising.js'
import {
  type Action,
  perform,
  preview,
  reasonField,
} from '../../../club/tournaments/acts/perform.js'
import { enter, withdraw } from '../../../club/tournaments/acts/players.js'
import { retract, rule, ruleOnUnfinished } from '../../../club/tournaments/acts/rulings.js'
import { teamField } from '../../../club/tournaments/entry.js'
import { termsSchema } from '../../../club/tournaments/terms.js'
import { readTournament } from '../../../club/tournaments/tournament.js'
import { durationSchema, millisecondsIn } from '../../../rules/time-control.js'
import { SECOND } from '../../../support/time.js'
import { wordsIn } from '../../../support/words.js'
import { languageFor } from '../../language.js'
import { FORM_LIMIT_KB } from '../../limits.js'
import { keyedHeaders, numberParams, type Routes } from '../../routes.js'
import { accountOf, SIGNED_IN } from '../../sign-in.js'
import { tournamentJson, tournamentSchema } from './tournament-json.js'

const reason = reasonField.default('')
const game = plainLine(20).describe('Such as 17-A.')
const ruling = { game, winner: plainLine(40).nullable().describe('Null for a draw.') }
const onlyReason = z.strictObject({ reason }).nullish()
const { regulations, forum, kvabs } = termsSchema.shape

interface ActRoute {
  readonly path: string
  readonly summary: string
  readonly body: z.ZodType
  actionFor(body: unknown, ownName: string): Action
}

function actRoute<Body>(
  path: string,
  summary: string,
  body: z.ZodType<Body>,
  actionFor: (body: Body, ownName: string) => Action,
): ActRoute {
  return { path, summary, body, actionFor }
}

const ACT_ROUTES = [
  actRoute(
    'enter',
    'Enter, or accept an invitation',
    z.strictObject({ team: teamField.optional() }).nullish(),
    (body) => enter(body?.team),
  ),
  actRoute(
    'withdraw',
    'Withdraw myself or, as the arbiter, a player',
    z.strictObject({ player: plainLine(40).optional(), reason }).nullish(),
    (body, ownName) => withdraw(body?.player ?? ownName, body?.reason ?? ''),
  ),
  actRoute('start', 'Start it before its day', onlyReason, (body) =>
    startEarly(body?.reason ?? ''),
  ),
  actRoute('cancel', 'Call it off before the start', onlyReason, (body) =>
    callOff(body?.reason ?? ''),
  ),
  actRoute(
    'extend',
    'Extend the deadline of a move',
    z.strictObject({ game, add: durationSchema(SECOND), reason }),
    (body) => extend(body.game, millisecondsIn(body.add), body.reason),
  ),
  actRoute(
    'extend-round',
    'Extend the deadline of a round',
    z.strictObject({ round: z.int(), days: z.int(), reason }),
    (body) => extendRound(body.round, body.days, body.reason),
  ),
  actRoute('rule', "Rule on a game's result", z.strictObject({ ...ruling, reason }), (body) =>
    rule(body, body.reason),
  ),
  actRoute(
    'rule-unfinished',
    'Rule on several running games at once',
    z.strictObject({ rulings: z.array(z.strictObject(ruling)).min(1).max(256), reason }),
    (body) => ruleOnUnfinished(body.rulings, body.reason),
  ),
  actRoute(
    'retract',
    'Withdraw a ruling',
    z.strictObject({ act: z.int().describe("The ruling's `id` among the acts."), reason }),
    (body) => retract(body.act, body.reason),
  ),
  actRoute(
    'appoint',
    'Name the arbiter',
    z.strictObject({ arbiter: plainLine(40).nullable().describe('Null for none.'), reason }),
    (body) => appoint(body.arbiter, body.reason),
  ),
  actRoute(
    'amend',
    'Change its regulations, its forum thread or its scale of kvabs',
    z.strictObject({ regulations: regulations.unwrap().optional(), forum, kvabs, reason }),
    ({ reason, ...changes }) => amend(changes, reason),
  ),
]

const querystring = z.object({
  preview: z.stringbool().default(false).describe('Change nothing, and show what would follow.'),
})

export const tournamentActRoutes: Routes = async (app, { services }) => {
  for (const { path, summary, body, actionFor } of ACT_ROUTES) {
    const schema = {
      tags: ['Tournaments'],
      summary,
      security: SIGNED_IN,
      params: numberParams,
      querystring,
      headers: keyedHeaders,
      body,
      response: { 200: tournamentSchema },
    }
    app.post(
      `/tournaments/:id/${path}`,
      { schema, bodyLimit: FORM_LIMIT_KB * 1024 },
      async (request) => {
        const { id } = request.params
        const account = accountOf(request)
        const action = actionFor(request.body, account.name)
        const key = request.headers['idempotency-key']
        if (request.query.preview) {
          const change = await preview(services, account, id, action, key)
          const effects = effectsOf(change, wordsIn(languageFor(request, 'en')))
          return { ...tournamentJson(change.after), effects: Object.values(effects).flat() }
        }
        await perform(services, account, id, action, key)
        return tournamentJson(await readTournament(services, id))
      },
    )
  }
}
