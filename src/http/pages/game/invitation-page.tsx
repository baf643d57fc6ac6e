/** A game that has not been dealt: its terms, and who has answered. */

import type { JSX } from 'preact'
import type { GameHeading } from '../../../play/read/report.js'
import { Labelled } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { describeGameState, describeGameTerms, gameTitle } from '../parts/game-phrases.js'
import { ButtonLink, PlayerLink, RulesLink } from '../parts/links.js'
import { Fold } from '../parts/text.js'
import { gamePath, signInPath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'
import type { ClubGame } from './club-game.js'
import type { FormOutcome } from './game-form.js'
import { GameForm, useGamePage } from './game-form.js'
import { GameError, GameLayout, StateLine } from './game-layout.js'

function InvitationTerms({ game }: { game: GameHeading }): JSX.Element {
  const words = useWords()
  const say = words.under('letter.invitation')
  return (
    <ul class="ruled">
      {game.players.map(({ name, answer, address }) => (
        <li>
          <PlayerLink name={name} />
          {address && ` (${address})`} — {words.say('page.invitation.answer', { answer })}
        </li>
      ))}
      <li>{say(game.isPrivate ? 'private' : 'public')}</li>
      <li>{say(game.isRated ? 'rated' : 'unrated')}</li>
      {game.timeControl && !game.isCasual && <li>{say('strict')}</li>}
    </ul>
  )
}

export function NonceField(): JSX.Element {
  const words = useWords()
  return (
    <Fold id="nonce" title={words.say('page.invitation.nonce')}>
      <Labelled label={words.say('page.invitation.about-nonce')}>
        <input id="own-nonce" name="nonce" maxlength={100} />
      </Labelled>
    </Fold>
  )
}

function AcceptForm(): JSX.Element {
  const words = useWords()
  return (
    <GameForm action="accept">
      <p>
        <Button>{words.say('page.invitation.accept')}</Button>
      </p>
      <NonceField />
    </GameForm>
  )
}

function AnswerForms({ game }: { game: GameHeading }): JSX.Element {
  const { words, account } = useVisit()
  const { path } = useGamePage()
  if (!account)
    return <ButtonLink href={signInPath(path)} text={words.say('page.invitation.sign-in')} />
  const { reader } = game
  const mayAccept = reader ? reader.isAwaited : game.isOpen
  const isAuthor = reader === game.players[0]
  const refusal = words.say(isAuthor ? 'page.invitation.withdraw' : 'page.invitation.decline')
  return (
    <>
      {mayAccept && <AcceptForm />}
      {reader && (
        <GameForm action="decline">
          <p>
            <Button class="plain">{refusal}</Button>
          </p>
        </GameForm>
      )}
    </>
  )
}

function Seals({ game }: { game: GameHeading }): JSX.Element {
  const words = useWords()
  const seals = [game.seal, ...game.set.laterSeals]
  return (
    <p class="seal">
      <small>
        {words.say('letter.invitation.seal')}:{' '}
        {seals.map((seal) => (
          <>
            {seal}
            <br />
          </>
        ))}
        {words.say('letter.invitation.about-seal')}
      </small>
    </p>
  )
}

interface InvitationProps {
  readonly clubGame: ClubGame
  readonly outcome: FormOutcome
}

export function InvitationPage({ clubGame, outcome }: InvitationProps): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const { game } = clubGame
  const page = { ...outcome, path: gamePath(game.id), returnQuery: '' }
  const awaitsAnswers = game.status === 'invited'
  return (
    <GameLayout title={gameTitle(game, words)} page={page} clubGame={clubGame}>
      <p class="terms">
        {describeGameTerms(game, words)} · <RulesLink game={game.ruleset} />
      </p>
      <GameError />
      <StateLine>{describeGameState(game, visit)}</StateLine>
      {game.isRematch && <p>{words.say('letter.rematch.note')}</p>}
      <InvitationTerms game={game} />
      {awaitsAnswers && <AnswerForms game={game} />}
      {awaitsAnswers && <Seals game={game} />}
    </GameLayout>
  )
}
