/** Where a guest's link leads: one form that gives a name and a password, and accepts the game. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { JSX } from 'preact'
import type { Account } from '../../../accounts/account.js'
import { nameField, passwordField, plainLine } from '../../../accounts/fields.js'
import { followLink, LINKS } from '../../../accounts/links.js'
import { setPreferences } from '../../../accounts/preferences.js'
import { listOwnGames } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { joinAndAccept } from '../../../play/setup/join-and-accept.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { Failure } from '../../../support/failure.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import type { Refused } from '../forms/entered.js'
import { checkboxField, enteredIn, parseFields } from '../forms/entered.js'
import { InputField, PasswordField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { NonceField } from '../game/invitation-page.js'
import { describeGameState, describeGameTerms, gameTitle } from '../parts/game-phrases.js'
import { RulesLink } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { openSession } from '../site/session.js'
import { useVisit, useWords } from '../site/visit.js'
import { SignInPage } from './sign-in.js'

const MOST_GAMES = 100

const asksForAnswer = (game: GameHeading | undefined): boolean =>
  game?.status === 'invited' && game.reader?.answer === 'pending'

function GameSummary({ game }: { game: GameHeading }): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const [host] = game.players
  const figures = { name: host?.name ?? '', game: words.say(`${game.ruleset}.name`) }
  const names = words.list(game.players.map(({ name }) => name))
  return (
    <>
      <p class="terms">
        {describeGameTerms(game, words)} · <RulesLink game={game.ruleset} />
      </p>
      <p class="lead">
        {asksForAnswer(game)
          ? words.say('letter.invitation.lead', figures)
          : describeGameState(game, visit)}
      </p>
      {game.players.length > 2 && <p>{words.say('letter.invitation.players', { names })}</p>}
    </>
  )
}

function AnswerButtons(): JSX.Element {
  const words = useWords()
  return (
    <>
      <p class="buttons">
        <Button name="accept" value="yes">
          {words.say('page.invitation.accept')}
        </Button>
        <Button class="plain">{words.say('page.join.later')}</Button>
      </p>
      <NonceField />
    </>
  )
}

interface JoinProps {
  readonly guest: Account
  readonly game: GameHeading | undefined
  readonly refused: Refused | undefined
}

function JoinPage({ guest, game, refused }: JoinProps): JSX.Element {
  const words = useWords()
  return (
    <Layout title={game ? gameTitle(game, words) : words.say('letter.join.subject')}>
      {game && <GameSummary game={game} />}
      <div class="forms">
        <PostForm entered={refused?.entered} hidden={{ game: game?.id }}>
          <ErrorNotice text={refused?.error} />
          <p>{words.say('page.join.ask')}</p>
          <InputField
            name="name"
            autocomplete="username"
            hint={words.say('page.field.name-hint')}
            value={guest.isNamed ? guest.name : ''}
          />
          <PasswordField name="password" isNew />
          {asksForAnswer(game) ? <AnswerButtons /> : <Button>{words.say('page.save')}</Button>}
        </PostForm>
      </div>
    </Layout>
  )
}

/** People come back to a game by the button in its letter, long after they have used it. */
function sendUsedLink(reply: FastifyReply): FastifyReply {
  const { request } = reply
  const { game } = enteredIn(request.query)
  const next = game ? gamePath(game) : '/'
  if (request.account) return reply.redirect(next, 303)
  const error = pageWords(request).say('page.join.used')
  return sendPage(reply.code(400), <SignInPage entered={{ _next: next }} error={error} />)
}

const joinShape = {
  name: nameField,
  password: passwordField,
  game: plainLine(40).default(''),
  accept: checkboxField,
  nonce: plainLine(100).optional(),
}

export const joinRoutes: Routes = async (app, { services }) => {
  async function guestBy(token: string): Promise<Account | null> {
    try {
      return (await followLink(services.db, services.now(), ['join'], token)).account
    } catch (error) {
      if (error instanceof Failure) return null
      throw error
    }
  }

  async function sendForm(reply: FastifyReply, refused?: Refused): Promise<FastifyReply> {
    const query = enteredIn(reply.request.query)
    const guest = await guestBy(query.token ?? '')
    if (!guest) return sendUsedLink(reply)
    const { games } = await listOwnGames(services, guest.id, { limit: MOST_GAMES })
    // A link that names no game leads to the one that is most pressing.
    const game = games.find(({ id, endedAt }) => (query.game ? id === query.game : !endedAt))
    return sendPage(reply, <JoinPage guest={guest} game={game} refused={refused} />)
  }

  function join(request: FastifyRequest, entered: Entered): Promise<Account> {
    const { accept, game, ...fields } = parseFields(joinShape, entered)
    const { token = '' } = enteredIn(request.query)
    return joinAndAccept(services, { ...fields, token, game: accept ? game : undefined })
  }

  const config = { ...GUESSABLE, hasOwnProof: true }
  app.get(LINKS.join.path, { config }, (_, reply) => sendForm(reply))
  app.post(LINKS.join.path, { config }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const account = await join(request, entered)
        // A guest has had their host's language so far.
        await setPreferences(services, account, { language: pageWords(request).language })
        openSession(reply, account)
        return entered.game ? gamePath(entered.game) : '/'
      },
      showAgain: (refused) => sendForm(reply, refused),
    }),
  )
}
