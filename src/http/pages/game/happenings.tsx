/** What has happened in a game besides its moves, and the offers that await their answers. */

import type { JSX } from 'preact'
import { describeEntry, type OpenOffer, openOffersIn } from '../../../play/feed/describe.js'
import type { FeedEntry } from '../../../play/feed/entries.js'
import { recentEntries } from '../../../play/feed/recent.js'
import type { GameReport } from '../../../play/read/report.js'
import { inkClass } from '../../../protocol/render/html/classes.js'
import { Button } from '../forms/form.js'
import { Fold } from '../parts/text.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import { GameForm } from './game-form.js'

interface GameProps {
  readonly game: GameReport
}

/** It is there even when empty, so that a screen reader announces what is added to it. */
export function RecentEvents({ game }: GameProps): JSX.Element {
  const words = useWords()
  return (
    <div id="recent" role="log" aria-label={words.say('feed.recent')}>
      {recentEntries(game).map((entry) => (
        <p class={`news ${inkClass(entry.seat ?? 0)}`}>{describeEntry(entry, game, words)}</p>
      ))}
    </div>
  )
}

function HistoryItem({ entry, game }: GameProps & { entry: FeedEntry }): JSX.Element {
  const visit = useVisit()
  return (
    <li class={inkClass(entry.seat ?? 0)}>
      <small>{localTime(entry.at, visit)}</small>
      <br />
      {describeEntry(entry, game, visit.words)}
    </li>
  )
}

/** The moves are left to the blank. */
export function EventHistory({ game }: GameProps): JSX.Element {
  const words = useWords()
  const entries = game.feed.filter(({ kind }) => kind !== 'move')
  return (
    <div class="folds">
      <Fold id="feed" title={words.say('feed.title')}>
        <ul class="talk">
          {entries.map((entry) => (
            <HistoryItem entry={entry} game={game} />
          ))}
        </ul>
      </Fold>
    </div>
  )
}

function OfferNotice({ game, open }: GameProps & { open: OpenOffer }): JSX.Element {
  const words = useWords()
  const { offer, text, isOwn } = open
  const turn = game.takeback?.ok ? game.takeback.value.turn : undefined
  return (
    <div class="warning">
      <p>{text}</p>
      <div class="buttons">
        {!isOwn && (
          <GameForm action="offer" hidden={{ offer, turn }}>
            <Button>{words.say('page.game.agree')}</Button>
          </GameForm>
        )}
        <GameForm action="unoffer" hidden={{ offer }}>
          <Button class="plain">
            {words.say(isOwn ? 'page.game.withdraw' : 'page.game.decline')}
          </Button>
        </GameForm>
      </div>
    </div>
  )
}

/** The form for asking, or else why the reader cannot ask. */
export function TakebackFold({ game: { takeback, players } }: GameProps): JSX.Element | null {
  const words = useWords()
  if (!takeback || players.some(({ offer }) => offer === 'takeback')) return null
  const title = words.say('takeback.page.title')
  if (!takeback.ok) {
    return (
      <Fold id="no-takeback" title={title}>
        <p>{words.explain(takeback.refusal)}</p>
      </Fold>
    )
  }
  const { round, seat, turn, needsConsent } = takeback.value
  const say = words.under('takeback.page', { asks: needsConsent ? 'people' : 'bots' })
  return (
    <Fold id={`takeback-${turn}`} title={title}>
      <GameForm action="offer" hidden={{ offer: 'takeback', turn }}>
        <p>{say('about')}</p>
        <Button class="plain">{say('button', { label: `${round}.${seat}` })}</Button>
      </GameForm>
    </Fold>
  )
}

/** A take-back must be asked for quickly, so while it can be, its form is up here. */
export function OpenOffers({ game }: GameProps): JSX.Element {
  const words = useWords()
  return (
    <div id="offers">
      {openOffersIn(game, words).map((open) => (
        <OfferNotice game={game} open={open} />
      ))}
      {game.takeback?.ok && <TakebackFold game={game} />}
    </div>
  )
}
