/** The keeper's desk. Every route here is for keepers alone. */
import { requireKeeper } from '../../../accounts/keepers.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { logRoutes } from './log.js'
import { memberRoutes } from './member.js'
import { memberListRoutes } from './members.js'
import { overviewRoutes } from './overview.js'
import { reportQueueRoutes } from './reports.js'
import { clubSettingsRoutes } from './settings.js'

const ROUTES = [
  overviewRoutes,
  memberListRoutes,
  memberRoutes,
  reportQueueRoutes,
  clubSettingsRoutes,
  logRoutes,
]

export const deskRoutes: Routes = async (app, { services }) => {
  app.addHook('preValidation', requireSignIn)
  app.addHook('preValidation', async (request) => requireKeeper(accountOf(request)))
  for (const routes of ROUTES) await app.register(routes, { services })
}
