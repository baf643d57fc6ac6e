/** The page of a player who is active says so, and their notices then wait. */
import { notePresence } from '../../../play/presence.js'
import { gameParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'

export const presenceRoutes: Routes = async (app, { services }) => {
  app.post('/games/:id/presence', { schema: { params: gameParams } }, async (request, reply) => {
    await notePresence(services, accountOf(request).id, request.params.id)
    return reply.code(204).send()
  })
}
