/** The keeper's desk: members. */
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { kvabTotalField } from '../../../accounts/club-settings.js'
import { nameField, plainLine } from '../../../accounts/fields.js'
import {
  approve,
  findMembers,
  MEMBER_FILTERS,
  MEMBER_STATES,
  memberWithId,
  renameMember,
  sendReset,
  setBlocked,
  setEarlierKvabs,
  stateOf,
} from '../../../club/desk/members.js'
import { FOOTPRINT_PARTS, footprintOf, removeMember } from '../../../club/desk/removal.js'
import { transaction } from '../../../db/transaction.js'
import { acknowledgement, numberParams, paging, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'
import { AT_THE_DESK } from './desk.js'

const headingSchema = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  state: z.enum(MEMBER_STATES),
  application: z.string().nullable().describe('What they wrote of themselves, while they wait.'),
  earlierKvabs: z.number(),
  createdAt: moment,
})
const memberSchema = headingSchema
  .extend({
    footprint: z
      .object(Object.fromEntries(FOOTPRINT_PARTS.map((part) => [part, z.int()])))
      .describe('What a removal would touch.'),
    samples: z.array(z.string()).describe('Their latest public comments.'),
  })
  .meta({ id: 'Member' })

const headingJson = (account: Account): z.infer<typeof headingSchema> => ({
  id: account.id,
  name: account.name,
  email: account.email,
  state: stateOf(account),
  application: account.application,
  earlierKvabs: account.earlierKvabs,
  createdAt: stamp(account.createdAt),
})

const onOne = { ...AT_THE_DESK, params: numberParams, response: { 200: memberSchema } }

const PLAIN_ACTS = [
  { path: 'approve', summary: 'Let an applicant in', act: approve },
  { path: 'reset', summary: 'Send a member a link for a new password', act: sendReset },
]

export const memberRoutes: Routes = async (app, { services }) => {
  async function readJson(id: number): Promise<z.infer<typeof memberSchema>> {
    const member = await memberWithId(services, id)
    const { samples, ...footprint } = await footprintOf(services, id)
    return { ...headingJson(member), footprint, samples }
  }

  app.get(
    '/keeper/members',
    {
      schema: {
        ...AT_THE_DESK,
        summary: 'Find members, the newest first',
        querystring: paging.extend({
          search: plainLine(254).optional().describe('A part of a name or of an address.'),
          only: z.enum(MEMBER_FILTERS).default('all'),
        }),
        response: {
          200: z.object({ members: z.array(headingSchema), next: z.string().nullable() }),
        },
      },
    },
    async ({ query }) => {
      const { rows, next } = await findMembers(services, query)
      return { members: rows.map(headingJson), next }
    },
  )

  app.get(
    '/keeper/members/:id',
    { schema: { ...onOne, summary: 'A member, and a preview of their removal' } },
    ({ params }) => readJson(params.id),
  )

  app.patch(
    '/keeper/members/:id',
    {
      schema: {
        ...onOne,
        summary: 'Rename, block or unblock a member, or enter their earlier kvabs',
        body: z
          .strictObject({ name: nameField, blocked: z.boolean(), earlierKvabs: kvabTotalField })
          .partial(),
      },
    },
    async (request) => {
      const { name, blocked, earlierKvabs } = request.body
      const by = accountOf(request)
      const member = await memberWithId(services, request.params.id)
      await transaction(services.db, async (db) => {
        const context = { ...services, db }
        if (name !== undefined) await renameMember(context, by, member, name)
        if (blocked !== undefined) await setBlocked(context, by, member, blocked)
        if (earlierKvabs !== undefined) await setEarlierKvabs(context, by, member, earlierKvabs)
      })
      return readJson(member.id)
    },
  )

  for (const { path, summary, act } of PLAIN_ACTS) {
    app.post(`/keeper/members/:id/${path}`, { schema: { ...onOne, summary } }, async (request) => {
      await act(services, accountOf(request), await memberWithId(services, request.params.id))
      return readJson(request.params.id)
    })
  }

  app.delete(
    '/keeper/members/:id',
    {
      schema: {
        ...onOne,
        summary: 'Remove a spammer with all that they posted',
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      await removeMember(
        services,
        accountOf(request),
        await memberWithId(services, request.params.id),
      )
      return {}
    },
  )
}
