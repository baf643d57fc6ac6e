import { readFileSync } from 'node:fs'
import { isSignUpClosed } from '../../../accounts/keepers.js'
import type { Services } from '../../../club/services.js'
import { listTournaments } from '../../../club/tournaments/tournament.js'
import { currentGamesOf, listPublicGames } from '../../../play/read/lists.js'
import { readProtocol } from '../../../protocol/text/read.js'
import { packagePath } from '../../../support/package-root.js'
import type { Routes } from '../../routes.js'
import { enteredIn } from '../forms/entered.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import type { ClubLists } from './home-page.js'
import { GuestHomePage, MemberHomePage } from './home-page.js'

const MOST_IN_A_CLUB_LIST = 10

async function loadClubLists(services: Services, readerId: number | null): Promise<ClubLists> {
  const limit = MOST_IN_A_CLUB_LIST
  const whose = readerId === null ? { status: 'entry' as const } : { playerId: readerId }
  const { tournaments } = await listTournaments(services, { limit, ...whose })
  const offers = await listPublicGames(services, readerId, { limit, open: true })
  const latest = await listPublicGames(services, readerId, { limit, startedOnly: true })
  return {
    tournaments,
    // The reader's own games are in lists of their own.
    offers: offers.games.filter(({ reader }) => !reader),
    latest: latest.games.filter(({ reader }) => !reader),
  }
}

export const homeRoutes: Routes = async (app, { services }) => {
  const sample = readProtocol(readFileSync(packagePath('templates/sample-game.txt')))

  app.get('/', async (request, reply) => {
    const { account } = request
    const club = await loadClubLists(services, account?.id ?? null)
    if (!account) {
      const isSignUpOpen = !(await isSignUpClosed(services))
      const page = <GuestHomePage sample={sample} isSignUpOpen={isSignUpOpen} club={club} />
      return sendPage(reply, page)
    }
    const hasNewPassword = enteredIn(request.query).done === 'password'
    const done = hasNewPassword ? pageWords(request).say('page.settings.password.done') : undefined
    const { open, left, ended } = await currentGamesOf(services, account.id)
    const page = (
      <MemberHomePage
        account={account}
        open={open}
        left={left}
        ended={ended}
        club={club}
        done={done}
      />
    )
    return sendPage(reply, page)
  })
}
