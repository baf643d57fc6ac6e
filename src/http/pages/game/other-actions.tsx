/** What a player may do besides moving: give time, offer an end, or resign. */

import type { JSX } from 'preact'
import type { GameReport } from '../../../play/read/report.js'
import { Labelled } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import { GameForm } from './game-form.js'
import { TakebackFold } from './happenings.js'

function GiveTimeForm(): JSX.Element {
  const words = useWords()
  return (
    <Fold id="give-time" title={words.say('page.game.time')}>
      <GameForm action="time">
        <Labelled label={words.say('page.field.days')}>
          <input id="days" type="number" name="days" value="3" min="1" max="30" required />
        </Labelled>
        <Button class="plain">{words.say('page.game.time-button')}</Button>
      </GameForm>
    </Fold>
  )
}

function OfferForm({ offer }: { offer: 'draw' | 'cancel' }): JSX.Element {
  const words = useWords()
  return (
    <Fold id={`offer-${offer}`} title={words.say(`page.game.offer.${offer}`)}>
      <GameForm action="offer" hidden={{ offer }}>
        <p>{words.say('page.game.offer.about', { offer })}</p>
        <Button class="plain">{words.say('page.game.offer.button')}</Button>
      </GameForm>
    </Fold>
  )
}

function ResignForm(): JSX.Element {
  const words = useWords()
  return (
    <Fold id="resign" title={words.say('page.game.resign')}>
      <GameForm action="resign">
        <p>{words.say('page.game.resign-about')}</p>
        <Button class="grave">{words.say('page.game.resign-button')}</Button>
      </GameForm>
    </Fold>
  )
}

export function OtherActions({ game }: { game: GameReport }): JSX.Element {
  const words = useWords()
  return (
    <>
      <h2>{words.say('page.game.other')}</h2>
      <div class="folds">
        {game.timeControl && <GiveTimeForm />}
        {!game.takeback?.ok && <TakebackFold game={game} />}
        <OfferForm offer="draw" />
        {!game.tournament && <OfferForm offer="cancel" />}
        <ResignForm />
      </div>
    </>
  )
}
