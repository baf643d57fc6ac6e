import { readFileSync } from 'node:fs'
import { clubSetting } from '../../../accounts/club-settings.js'
import type { Services } from '../../../club/services.js'
import { listTournaments } from '../../../club/tournaments/tournament.js'
import {
  type CurrentGames,
  currentGamesOf,
  type GamePage,
  listPublicGames,
} from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { readProtocol } from '../../../protocol/text/read.js'
import { packagePath } from '../../../support/package-root.js'
import { versionOf } from '../../live/source.js'
import type { Routes } from '../../routes.js'
import { enteredIn } from '../forms/entered.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import type { ClubLists } from './home-page.js'
import { GuestHomePage, MemberHomePage } from './home-page.js'

const MOST_IN_A_CLUB_LIST = 10

/** The reader's own games are in lists of their own. */
const ofOthers = ({ games }: GamePage): GameHeading[] => games.filter(({ reader }) => !reader)

async function loadOffers(services: Services, readerId: number | null): Promise<GameHeading[]> {
  const query = { limit: MOST_IN_A_CLUB_LIST, open: true }
  return ofOthers(await listPublicGames(services, readerId, query))
}

interface HomeGames extends CurrentGames {
  readonly offers: readonly GameHeading[]
  readonly version: string
}

/** The part of a member's home page that is kept up to date while it is open. */
export async function loadHomeGames(services: Services, accountId: number): Promise<HomeGames> {
  const own = await currentGamesOf(services, accountId)
  const games = { ...own, offers: await loadOffers(services, accountId) }
  return { ...games, version: versionOf(games) }
}

async function loadClubLists(
  services: Services,
  readerId: number | null,
  offers: readonly GameHeading[],
): Promise<ClubLists> {
  const limit = MOST_IN_A_CLUB_LIST
  const whose = readerId === null ? { status: 'entry' as const } : { playerId: readerId }
  const { tournaments } = await listTournaments(services, { limit, ...whose })
  const latest = await listPublicGames(services, readerId, { limit, startedOnly: true })
  return { tournaments, offers, latest: ofOthers(latest) }
}

export const homeRoutes: Routes = async (app, { services }) => {
  const sample = readProtocol(readFileSync(packagePath('templates/sample-game.txt'), 'utf8'))

  app.get('/', async (request, reply) => {
    const { account } = request
    if (!account) {
      const club = await loadClubLists(services, null, await loadOffers(services, null))
      const isSignUpOpen = (await clubSetting(services.db, 'signUp')) !== 'closed'
      const page = <GuestHomePage sample={sample} isSignUpOpen={isSignUpOpen} club={club} />
      return sendPage(reply, page)
    }
    const hasNewPassword = enteredIn(request.query).done === 'password'
    const done = hasNewPassword ? pageWords(request).say('page.settings.password.done') : undefined
    const { offers, ...own } = await loadHomeGames(services, account.id)
    const club = await loadClubLists(services, account.id, offers)
    const page = <MemberHomePage account={account} {...own} club={club} done={done} />
    return sendPage(reply, page)
  })
}
