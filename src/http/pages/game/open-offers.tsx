/** Offers of a draw or a cancellation that await their answers. */

import type { JSX } from 'preact'
import type { GameHeading, Offer, Participant } from '../../../play/read/report.js'
import { Button } from '../forms/form.js'
import { useWords } from '../site/visit.js'
import { GameForm } from './game-form.js'

interface OfferProps {
  /** Who offers. */
  readonly name: string
  readonly offer: Offer
  readonly reader: Participant | null
}

function OfferNotice({ name, offer, reader }: OfferProps): JSX.Element {
  const words = useWords()
  const hasAgreed = reader?.offer === offer
  const sentence = name === reader?.name ? 'page.state.own-offer' : 'page.state.offer'
  return (
    <div class="warning">
      <p>{words.say(sentence, { name, offer })}</p>
      <div class="buttons">
        {!hasAgreed && (
          <GameForm action="offer" hidden={{ offer }}>
            <Button>{words.say('page.game.agree')}</Button>
          </GameForm>
        )}
        <GameForm action="unoffer" hidden={{ offer }}>
          <Button class="plain">
            {words.say(hasAgreed ? 'page.game.withdraw' : 'page.game.decline')}
          </Button>
        </GameForm>
      </div>
    </div>
  )
}

export function OpenOffers({ game: { players, reader } }: { game: GameHeading }): JSX.Element {
  const notices = players.map(
    ({ name, offer }) => offer && <OfferNotice name={name} offer={offer} reader={reader} />,
  )
  return <>{notices}</>
}
