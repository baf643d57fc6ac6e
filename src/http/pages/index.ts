/**
 * The club's pages. They work without scripts, through the same commands as the API.
 *
 * A small page has its view and its routes in one file. A large one has `NAME-page.tsx` beside
 * `NAME-routes.tsx`. `site`, `forms` and `parts` hold what the pages share.
 */

import compress from '@fastify/compress'
import formbody from '@fastify/formbody'
import type { FastifyPluginAsync } from 'fastify'
import type { Services } from '../../club/services.js'
import { oidcRoutes } from '../oidc/index.js'
import { deleteAccountRoutes } from './account/delete-account.js'
import { forgotPasswordRoutes } from './account/forgot-password.js'
import { joinRoutes } from './account/join.js'
import { letterLinkRoutes } from './account/letter-links.js'
import { settingsRoutes } from './account/settings-routes.js'
import { signInRoutes } from './account/sign-in.js'
import { signUpRoutes } from './account/sign-up.js'
import { tokenRoutes } from './account/tokens.js'
import { unsubscribeRoutes } from './account/unsubscribe.js'
import { archiveRoutes } from './club/archive.js'
import { emptyBlankRoutes } from './club/empty-blanks.js'
import { homeRoutes } from './club/home-routes.js'
import { newGameRoutes } from './club/new-game.js'
import { playerRoutes } from './club/player.js'
import { ratingRoutes } from './club/ratings.js'
import { rulesRoutes } from './club/rules.js'
import { setRoutes } from './club/set.js'
import { deskRoutes } from './desk/index.js'
import { reportRoutes } from './desk/report.js'
import { gameRoutes } from './game/game-routes.js'
import { importRoutes } from './imports/import.js'
import { uploadRoutes } from './imports/results.js'
import { followRoutes } from './live/follow-routes.js'
import { presenceRoutes } from './live/presence.js'
import { embedRoutes } from './sharing/embed.js'
import { fileRoutes } from './sharing/file-routes.js'
import { shareRoutes } from './sharing/share.js'
import { assetRoutes } from './site/assets.js'
import { registerSessions } from './site/session.js'
import { cardRoutes } from './theory/cards.js'
import { changePositionRoutes } from './theory/change-position.js'
import { explorerRoutes } from './theory/explorer.js'
import { newChapterRoutes } from './theory/new-chapter.js'
import { puzzleRoutes } from './theory/puzzles.js'
import { studyListRoutes } from './theory/studies.js'
import { studyRoutes } from './theory/study.js'
import { newTournamentRoutes } from './tournaments/new-tournament.js'
import { tournamentListRoutes } from './tournaments/tournament-list.js'
import { tournamentRoutes } from './tournaments/tournament-routes.js'

const PAGE_ROUTES = [
  homeRoutes,
  rulesRoutes,
  emptyBlankRoutes,
  archiveRoutes,
  ratingRoutes,
  playerRoutes,
  setRoutes,
  newGameRoutes,
  signUpRoutes,
  signInRoutes,
  forgotPasswordRoutes,
  letterLinkRoutes,
  joinRoutes,
  unsubscribeRoutes,
  settingsRoutes,
  tokenRoutes,
  deleteAccountRoutes,
  gameRoutes,
  followRoutes,
  presenceRoutes,
  importRoutes,
  uploadRoutes,
  studyListRoutes,
  studyRoutes,
  newChapterRoutes,
  changePositionRoutes,
  puzzleRoutes,
  explorerRoutes,
  cardRoutes,
  fileRoutes,
  shareRoutes,
  embedRoutes,
  tournamentListRoutes,
  newTournamentRoutes,
  tournamentRoutes,
  reportRoutes,
  deskRoutes,
  oidcRoutes,
]

interface PagesOptions {
  readonly services: Services
  readonly isHttps: boolean
}

export const pages: FastifyPluginAsync<PagesOptions> = async (app, { services, isHttps }) => {
  app.removeAllContentTypeParsers()
  await app.register(formbody)
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false })
  await app.register(assetRoutes)
  await app.register(async (site) => {
    await registerSessions(site, services, isHttps)
    for (const routes of PAGE_ROUTES) await site.register(routes, { services })
  })
}
