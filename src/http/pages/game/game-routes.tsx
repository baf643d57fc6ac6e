/** A game's address shows an invitation, the game in play, or the game turn by turn. */

import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import type { Services } from '../../../club/services.js'
import { askForAdvice } from '../../../club/study/advice.js'
import { readRecord } from '../../../club/study/records.js'
import { needsReader } from '../../../play/read/lists.js'
import { protocolOf } from '../../../play/read/report.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { Failure } from '../../../support/failure.js'
import { FORM_LIMIT_KB, READING_WORDS, THINKING } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { gameParams } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { enteredIn } from '../forms/entered.js'
import { submitForm } from '../forms/submit.js'
import { prepareMove } from '../move/prepare.js'
import { LinkList } from '../parts/links.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath, signInPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords, type Visit } from '../site/visit.js'
import { loadStudy } from '../study/load-study.js'
import { StudyPage } from '../study/study-page.js'
import type { Redirect } from '../study/variation-draft.js'
import { splitVariation, turnOfVariation } from '../study/variation-draft.js'
import { type ClubGame, loadClubGame } from './club-game.js'
import type { FormOutcome, GameAction } from './game-form.js'
import { GAME_ACTIONS } from './game-form.js'
import { gameHandlers } from './game-handlers.js'
import { InvitationPage } from './invitation-page.js'
import { PlayPage } from './play-page.js'

/** A private game and one that does not exist get this same answer. */
function HiddenGamePage({ address }: { address: string }): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('page.game.hidden')}>
      <p>{words.say('page.game.sign-in-to-see')}</p>
      <LinkList links={[{ href: signInPath(address), text: words.say('page.sign-in.button') }]} />
    </Layout>
  )
}

export async function gamePage(
  services: Services,
  { account, words }: Pick<Visit, 'account' | 'words'>,
  id: string,
  clubGame: ClubGame | null,
  query: Entered = {},
  outcome: FormOutcome = {},
): Promise<JSX.Element | Redirect> {
  if (clubGame && !clubGame.game.seen) {
    return <InvitationPage clubGame={clubGame} outcome={outcome} />
  }

  const set = clubGame?.set ?? null
  if (clubGame && !clubGame.game.endedAt && !query.after) {
    const protocol = protocolOf(clubGame.game, services.publicUrl)
    const draft = needsReader(clubGame.game)
      ? await prepareMove(services, protocol, query, words)
      : null
    return (
      <PlayPage
        clubGame={clubGame}
        set={set}
        protocol={protocol}
        draft={draft}
        now={services.now()}
        outcome={outcome}
      />
    )
  }

  const record = await readRecord(services, id, account?.id ?? null)
  const study = await loadStudy(services, record, query, { account, words })
  if ('redirectTo' in study) return study
  return <StudyPage study={study} clubGame={clubGame} set={set} outcome={outcome} />
}

async function sendGame(
  services: Services,
  reply: FastifyReply,
  id: string,
  query: Entered,
  outcome: FormOutcome,
): Promise<FastifyReply> {
  const { account } = reply.request
  const reader = { account, words: pageWords(reply.request) }
  const clubGame = await loadClubGame(services, id, account?.id ?? null)
  const page = await gamePage(services, reader, id, clubGame, query, outcome)
  return 'redirectTo' in page ? reply.redirect(page.redirectTo, 303) : sendPage(reply, page)
}

/** Where on the page an action leaves its reader, if not at the top. */
const ANCHORS: Partial<Record<GameAction, string>> = {
  talk: '#talk',
  notes: '#notes',
  erase: '#comments',
  analyse: '#analysis',
  condition: '#conditions',
  uncondition: '#conditions',
}

function addressAfter(action: GameAction, id: string, entered: Entered): string {
  // A half-entered move outlives every form but its own.
  const query = new URLSearchParams(action === 'move' ? '' : entered.state)
  query.set('done', action)
  return `${gamePath(id)}?${query}${ANCHORS[action] ?? ''}`
}

export const gameRoutes: Routes = async (app, { services }) => {
  const schema = { params: gameParams }

  app.get('/games/:id', { schema, config: READING_WORDS }, async (request, reply) => {
    const query = enteredIn(request.query)
    const done = GAME_ACTIONS.find((action) => action === query.done)
    try {
      return await sendGame(services, reply, request.params.id, query, { done })
    } catch (error) {
      if (request.account || !(error instanceof Failure)) throw error
      // It may be a private game of a player who has not signed in.
      return sendPage(reply.code(404), <HiddenGamePage address={request.url} />)
    }
  })

  const thinking = { schema, config: THINKING, preHandler: requireSignIn }
  app.get('/games/:id/advice', thinking, async (request, reply) => {
    const { id } = request.params
    const query = enteredIn(request.query)
    const record = await readRecord(services, id, accountOf(request).id)
    const turn = turnOfVariation(query.after, record)
    const advice = await askForAdvice(services, record, turn, splitVariation(query.line))
    return sendGame(services, reply, id, query, { advice })
  })

  const handlers = gameHandlers(services)
  const options = { schema, bodyLimit: FORM_LIMIT_KB * 1024, preHandler: requireSignIn }
  for (const action of GAME_ACTIONS) {
    app.post(`/games/:id/${action}`, options, (request, reply) => {
      const { id } = request.params
      return submitForm(reply, {
        async act(entered) {
          const next = await handlers[action](accountOf(request), id, entered)
          return typeof next === 'string' ? next : addressAfter(action, id, entered)
        },
        showAgain(refused) {
          const query = Object.fromEntries(new URLSearchParams(refused.entered.state))
          return sendGame(services, reply, id, query, { refused: { ...refused, action } })
        },
      })
    })
  }
}
