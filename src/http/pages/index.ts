/** The club's pages. They work without scripts, through the same use cases as the API. */

import compress from '@fastify/compress'
import formbody from '@fastify/formbody'
import type { FastifyPluginAsync } from 'fastify'
import type { Services } from '../../club/services.js'
import { oidcRoutes } from '../oidc/index.js'
import { accountPages } from './accounts.js'
import { assetRoutes } from './assets.js'
import { clubPages } from './club.js'
import { gamePages } from './game.js'
import { gameActions } from './game-actions.js'
import { importPages } from './imports.js'
import { linkPages } from './links.js'
import { newGamePages } from './new-game.js'
import { newTournamentPages } from './new-tournament.js'
import { ownDataPages } from './own-data.js'
import { useSessions } from './session.js'
import { settingsPages } from './settings.js'
import { sharingPages } from './sharing.js'
import { standingPages } from './standings.js'
import { tournamentPages } from './tournaments.js'
import { unsubscribePages } from './unsubscribe.js'

export const pages: FastifyPluginAsync<{ services: Services; isHttps: boolean }> = async (
  app,
  { services, isHttps },
) => {
  app.removeAllContentTypeParsers()
  await app.register(formbody)
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false })
  await app.register(assetRoutes)
  await app.register(async (site) => {
    await useSessions(site, services, isHttps)
    for (const routes of [
      clubPages,
      accountPages,
      settingsPages,
      ownDataPages,
      newGamePages,
      gamePages,
      gameActions,
      sharingPages,
      importPages,
      standingPages,
      oidcRoutes,
      tournamentPages,
      newTournamentPages,
      linkPages,
      unsubscribePages,
    ]) {
      await site.register(routes, { services })
    }
  })
}
