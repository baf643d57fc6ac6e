/** The pages that links in letters and PDFs lead to. */
import formbody from '@fastify/formbody'
import type { FastifyPluginAsync } from 'fastify'
import type { Services } from '../../services.js'
import { gamePages } from './games.js'
import { linkPages } from './links.js'
import { unsubscribePages } from './unsubscribe.js'

export const pages: FastifyPluginAsync<{ services: Services }> = async (app, { services }) => {
  await app.register(formbody)
  for (const routes of [gamePages, linkPages, unsubscribePages]) await app.register(routes, { services })
}
