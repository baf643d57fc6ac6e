/** A player's page: ratings, results and games. */

import type { JSX } from 'preact'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { asListEntry } from '../../../accounts/name-list.js'
import type { Profile } from '../../../club/ratings/profile.js'
import { playerNamed, profileOf } from '../../../club/ratings/profile.js'
import { listPublicGames, scoreBetween } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { pointsText, type Score } from '../../../protocol/sheet/score-sheet.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import type { Routes } from '../../routes.js'
import { cursorQuery } from '../../routes.js'
import { formatLabel } from '../parts/game-phrases.js'
import { ButtonLink, NextPageLink, ReportLink } from '../parts/links.js'
import { GameItem } from '../parts/list-items.js'
import { ScoreTableView } from '../parts/score-table.js'
import { Layout } from '../site/layout.js'
import { gamePath, memberPath, playerPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit, useWords } from '../site/visit.js'
import { RatingChart } from './rating-chart.js'

const PAGE_SIZE = 20

type WinsAndLosses = Readonly<Record<'wins' | 'draws' | 'losses', number>>

interface TallyProps {
  /** The heading of the first column, which names the rows. */
  readonly corner: string
  readonly rows: readonly { readonly name: Score; readonly tally: WinsAndLosses }[]
  readonly label: string
}

function TallyTable({ corner, rows, label }: TallyProps): JSX.Element {
  const words = useWords()
  const outcomes = ['wins', 'draws', 'losses'] as const
  const headings = outcomes.map((outcome) => ({ text: words.say(`page.player.${outcome}`) }))
  const cells = rows.map(({ name, tally }) => {
    const counts = outcomes.map((outcome) => ({ text: String(tally[outcome]) }))
    return [name, ...counts]
  })
  const columns = [{ text: corner, isName: true }, ...headings]
  return <ScoreTableView table={{ heading: '', columns, rows: cells }} label={label} />
}

interface FiguresProps {
  readonly playerName: string
  readonly figures: Profile['games'][number]
}

/** How the player has done in one of the club's games. */
function RulesetFigures({ playerName, figures }: FiguresProps): JSX.Element {
  const words = useWords()
  const { rating, history, bySeat, bankruptcies, best } = figures
  const game = rulesetOf(figures.game).id
  const bestGame = <a href={gamePath(best.game)}>{best.game}</a>
  const rows = bySeat.map((tally) => {
    const seat = words.say('page.player.nth', { seat: tally.seat })
    const text = tally.format ? `${formatLabel(tally.format)}, ${seat}` : seat
    return { name: { text }, tally }
  })
  return (
    <>
      <h2>{words.say(`${game}.name`)}</h2>
      <div class="columns">
        <div>
          {rating && (
            <p class="lead">
              <a href={`/ratings/${game}`}>{words.say('page.rating.title')}</a>:{' '}
              <b>{rating.points}</b>
              {rating.provisional && ` (${words.say('page.rating.provisional')})`}
            </p>
          )}
          <p>
            {words.say('page.player.best', best)} {bestGame}.{' '}
            {words.say('page.player.bankruptcies', { count: bankruptcies })}
          </p>
          <TallyTable
            corner={words.say('page.player.seat')}
            rows={rows}
            label={words.name(playerName)}
          />
        </div>
        <div class="rating">
          <RatingChart ratings={history.map(({ points }) => points)} />
        </div>
      </div>
    </>
  )
}

function HeadToHead({ profile }: { profile: Profile }): JSX.Element | null {
  const words = useWords()
  if (profile.headToHead.length === 0) return null
  const rows = profile.headToHead.map((tally) => {
    const name = { text: words.name(tally.name), link: playerPath(tally.name) }
    return { name, tally }
  })
  return (
    <>
      <h2>{words.say('page.player.head-to-head')}</h2>
      <TallyTable
        corner={words.say('scores.opponent')}
        rows={rows}
        label={words.name(profile.name)}
      />
    </>
  )
}

function Kvabs({ kvabs }: Pick<Profile, 'kvabs'>): JSX.Element | null {
  const words = useWords()
  const { total, earlier, title, nextTitle, tournaments } = kvabs
  if (total === 0) return null
  const say = words.under('scores.kvabs')
  return (
    <>
      <h2>{say('heading')}</h2>
      <p class="lead">
        <a href="/kvabs">{say('name')}</a>: <b>{pointsText(total, words)}</b>
        {title && ` · ${title[words.language]}`}
      </p>
      {nextTitle && (
        <p>{say('next', { text: nextTitle[words.language], left: nextTitle.kvabs - total })}</p>
      )}
      <ul class="ruled">
        {tournaments.map(({ id, name, kvabs: won }) => (
          <li>
            <a href={`/tournaments/${id}`}>{name}</a>: +{pointsText(won, words)}
          </li>
        ))}
        {earlier > 0 && <li>{`${say('earlier')}: +${pointsText(earlier, words)}`}</li>}
      </ul>
    </>
  )
}

function ScoreWithReader({
  player,
  score,
}: {
  player: Account
  score: WinsAndLosses
}): JSX.Element {
  const words = useWords()
  const havePlayed = score.wins + score.draws + score.losses > 0
  const text = havePlayed
    ? words.say('page.player.score', score)
    : words.say('page.player.no-score')
  const opponent = asListEntry(words.name(player.name))
  const invitePath = `/new?opponents=${encodeURIComponent(opponent)}`
  return (
    <>
      <p class="lead">{text}</p>
      {!player.blockedAt && <ButtonLink href={invitePath} text={words.say('page.player.invite')} />}
    </>
  )
}

interface PlayerProps {
  readonly player: Account
  readonly profile: Profile
  /** The reader's score against the player, if the reader is another member. */
  readonly score: WinsAndLosses | null
  readonly games: readonly GameHeading[]
  readonly next: string | null
}

function PlayerPage({ player, profile, score, games, next }: PlayerProps): JSX.Element {
  const { words, account } = useVisit()
  const items = games.map((game) => <GameItem game={game} />)
  return (
    <Layout title={words.name(player.name)}>
      <p class="terms">{words.say('page.player.since', { date: words.date(player.createdAt) })}</p>
      {score && <ScoreWithReader player={player} score={score} />}
      <Kvabs kvabs={profile.kvabs} />
      {profile.games.map((figures) => (
        <RulesetFigures playerName={player.name} figures={figures} />
      ))}
      <HeadToHead profile={profile} />
      <h2>{words.say('page.player.games')}</h2>
      {items.length > 0 ? <ul class="list">{items}</ul> : <p>{words.say('page.player.none')}</p>}
      <NextPageLink cursor={next} />
      <p class="actions">
        {!player.botLevel && !player.isDeleted && (
          <ReportLink kind="name" id={player.id} authorId={player.id} />
        )}
        {account?.isKeeper && !player.botLevel && !player.isDeleted && (
          <a href={memberPath(player.id)}>{words.say('desk.open-member')}</a>
        )}
      </p>
    </Layout>
  )
}

export const playerRoutes: Routes = async (app, { services }) => {
  const schema = { params: z.object({ name: z.string() }), querystring: cursorQuery }

  app.get('/players/:name', { schema }, async (request, reply) => {
    const readerId = request.account?.id ?? null
    const player = await playerNamed(services, request.params.name)
    const search = { ...request.query, player: player.name, startedOnly: true, limit: PAGE_SIZE }
    const { games, next } = await listPublicGames(services, readerId, search)
    const profile = await profileOf(services, player)
    const isOtherMember = readerId !== null && readerId !== player.id
    const score = isOtherMember ? await scoreBetween(services, readerId, player.id) : null
    const page = (
      <PlayerPage player={player} profile={profile} score={score} games={games} next={next} />
    )
    return sendPage(reply, page)
  })
}
