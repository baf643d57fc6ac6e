/** Personal tokens, downloading all one's games, and deleting the account. */
import { z } from 'zod'
import {
  type ApiToken,
  createApiToken,
  listApiTokens,
  revokeApiToken,
  tokenNameField,
} from '../../accounts/api-tokens.js'
import { givenPassword } from '../../accounts/fields.js'
import { deleteAccount } from '../../club/members/delete-account.js'
import { sendGamesZip } from '../games-zip.js'
import { GUESSABLE, ZIPPING } from '../limits.js'
import { acknowledgement, fileResponse, numberParams, type Routes } from '../routes.js'
import { accountOf, SIGNED_IN } from '../sign-in.js'
import { moment, stamp } from './moment.js'

const common = { tags: ['My account'], security: SIGNED_IN }
const tokenSchema = z.object({
  id: z.int(),
  name: z.string(),
  createdAt: moment,
  usedAt: moment.nullable(),
})

const tokenJson = ({ id, name, createdAt, usedAt }: ApiToken): z.infer<typeof tokenSchema> => ({
  id,
  name,
  createdAt: stamp(createdAt),
  usedAt: usedAt && stamp(usedAt),
})

export const ownDataRoutes: Routes = async (app, { services }) => {
  app.get(
    '/me/tokens',
    {
      schema: {
        ...common,
        summary: 'My personal tokens',
        response: { 200: z.object({ tokens: z.array(tokenSchema) }) },
      },
    },
    async (request) => {
      const tokens = await listApiTokens(services, accountOf(request).id)
      return { tokens: tokens.map(tokenJson) }
    },
  )

  app.post(
    '/me/tokens',
    {
      config: GUESSABLE,
      schema: {
        ...common,
        summary: 'Make a personal token, good until it is revoked or the password changes',
        body: z.strictObject({ name: tokenNameField, currentPassword: givenPassword }),
        response: { 201: tokenSchema.extend({ token: z.string().describe('Shown this once.') }) },
      },
    },
    async (request, reply) => {
      const { currentPassword, name } = request.body
      const made = await createApiToken(services, accountOf(request), currentPassword, name)
      return reply.code(201).send({ ...tokenJson(made), token: made.token })
    },
  )

  app.delete(
    '/me/tokens/:id',
    {
      schema: {
        ...common,
        summary: 'Revoke a personal token',
        params: numberParams,
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      await revokeApiToken(services, accountOf(request).id, request.params.id)
      return {}
    },
  )

  const summary = 'All my games, each as a PDF and as text'
  app.get(
    '/me/games.zip',
    {
      config: ZIPPING,
      schema: {
        ...common,
        summary,
        response: fileResponse(summary, 'application/zip'),
      },
    },
    (_, reply) => sendGamesZip(services, reply),
  )

  app.delete(
    '/me',
    {
      config: GUESSABLE,
      schema: {
        ...common,
        summary:
          'Delete my account; running games are resigned, and all games stay under a neutral name',
        body: z.strictObject({ currentPassword: givenPassword }),
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      await deleteAccount(services, accountOf(request), request.body.currentPassword)
      return {}
    },
  )
}
