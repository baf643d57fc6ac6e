/** A game, an import, a study or a tournament as one item of a `<ul class="list">`. */

import type { JSX } from 'preact'
import type { ImportHeading } from '../../../club/study/imports.js'
import type { Study } from '../../../club/study/studies.js'
import { describeTerms } from '../../../club/tournaments/cross-table.js'
import type { TournamentHeading } from '../../../club/tournaments/tournament.js'
import { openOffersIn } from '../../../play/feed/describe.js'
import { needsReader } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { inSeatOrder } from '../../../play/read/report.js'
import { joinPresent } from '../../../protocol/lists.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import { gamePath, studyPath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'
import { describeGameState, describeGameTerms, gameTitle } from './game-phrases.js'

interface ItemProps {
  readonly href: string
  readonly title: string
  readonly players?: string
  readonly state?: string
  readonly terms: string
  readonly isHighlighted?: boolean
}

function Item({ href, title, players, state, terms, isHighlighted }: ItemProps): JSX.Element {
  return (
    <li class={isHighlighted ? 'mine' : undefined}>
      <a href={href}>
        <b>{title}</b> <span>{players}</span>
      </a>
      <span class="state">{state}</span>
      <small>{terms}</small>
    </li>
  )
}

const hasUnansweredOffer = ({ players, reader }: GameHeading): boolean =>
  players.some(({ offer }) => offer && offer !== reader?.offer)

/** The reader owes a move, or an answer to an invitation or an offer. */
export const needsAttention = (game: GameHeading): boolean =>
  needsReader(game) || hasUnansweredOffer(game)

interface GameItemProps {
  readonly game: GameHeading
  /** Sentences to follow the game's state. */
  readonly notes?: readonly string[]
}

export function GameItem({ game, notes = [] }: GameItemProps): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const { result, endedAt } = game
  const players = inSeatOrder(game).map(({ name }, index) =>
    result ? `${words.name(name)} (${words.number(result.scores[index] ?? 0)})` : name,
  )
  const offers = openOffersIn(game, words).flatMap(({ text, isOwn }) => (isOwn ? [] : text))
  const terms = describeGameTerms(game, words)
  return (
    <Item
      href={gamePath(game.id)}
      title={gameTitle(game, words)}
      players={words.versus(players)}
      state={[...offers, describeGameState(game, visit), ...notes].join(' ')}
      terms={endedAt ? `${terms} · ${words.date(endedAt)}` : terms}
      isHighlighted={needsAttention(game)}
    />
  )
}

/** `endedAt` is the day of the game itself, where the list goes by that. */
export function ImportItem({
  heading,
  endedAt,
}: {
  heading: ImportHeading
  endedAt?: Date
}): JSX.Element {
  const words = useWords()
  const { id, game, names, by, at } = heading
  const gameName = words.say(`${rulesetOf(game).id}.name`)
  return (
    <Item
      href={gamePath(id)}
      title={`${gameName} ${id}`}
      players={words.versus(names)}
      terms={`${words.say('sheet.imported')} · ${words.name(by)} · ${words.date(endedAt ?? at)}`}
    />
  )
}

export function StudyItem({
  study: { id, title, author, chapters, isPublished, createdAt },
}: {
  study: Study
}): JSX.Element {
  const words = useWords()
  const count = words.say('page.studies.count', { count: chapters.length })
  const terms = [
    words.name(author.name),
    count,
    words.date(createdAt),
    !isPublished && words.say('page.studies.private'),
  ]
  return <Item href={studyPath(id)} title={title} terms={joinPresent(terms, ' · ')} />
}

export function TournamentItem({ heading }: { heading: TournamentHeading }): JSX.Element {
  const words = useWords()
  const { id, terms, status, startsAt, endedAt } = heading
  const date = words.date(endedAt ?? startsAt, terms.timeZone)
  const number = words.say('scores.tournament', { id: String(id) })
  const [kind] = describeTerms(terms, words)
  return (
    <Item
      href={`/tournaments/${id}`}
      title={terms.name}
      state={words.say(`page.tournament.status.${status}`, { date, entry: terms.entry })}
      terms={`${number} · ${kind}`}
    />
  )
}
