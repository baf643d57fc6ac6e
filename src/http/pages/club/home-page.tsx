/** The home page: a member's own games, or what the club is for a guest. */

import type { JSX } from 'preact'
import type { Account } from '../../../accounts/account.js'
import { unconfirmedAddress } from '../../../accounts/address.js'
import { hasHumanMark } from '../../../accounts/bot-names.js'
import type { TournamentHeading } from '../../../club/tournaments/tournament.js'
import type { GameHeading } from '../../../play/read/report.js'
import { withoutNames } from '../../../protocol/excerpt.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { BlankView } from '../../../protocol/render/html/blank.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { KeyUnder } from '../../../support/sentence-types.js'
import { ButtonLink } from '../parts/links.js'
import { GameItem, needsAttention, TournamentItem } from '../parts/list-items.js'
import { PlayerScores } from '../parts/player-scores.js'
import { Fold } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { useWords } from '../site/visit.js'
import { BotGameForm } from './bot-game-form.js'

export interface ClubLists {
  readonly tournaments: readonly TournamentHeading[]
  /** Invitations that anyone may accept. */
  readonly offers: readonly GameHeading[]
  readonly latest: readonly GameHeading[]
}

interface GameSectionProps {
  readonly name: KeyUnder<'page.home.list'>
  readonly games: readonly GameHeading[]
}

function GameSection({ name, games }: GameSectionProps): JSX.Element | null {
  const words = useWords()
  if (games.length === 0) return null
  return (
    <>
      <h2>{words.say(`page.home.list.${name}`)}</h2>
      <ul class="list">
        {games.map((game) => (
          <GameItem game={game} />
        ))}
      </ul>
    </>
  )
}

function TournamentSection({ tournaments }: Pick<ClubLists, 'tournaments'>): JSX.Element | null {
  const words = useWords()
  if (tournaments.length === 0) return null
  return (
    <>
      <h2>{words.say('page.home.list.tournaments')}</h2>
      <ul class="list">
        {tournaments.map((heading) => (
          <TournamentItem heading={heading} />
        ))}
      </ul>
    </>
  )
}

function SettingsWarning({ text }: { text: string }): JSX.Element {
  return (
    <p class="warning">
      {text} <a href="/settings">{useWords().say('page.settings.title')}</a>
    </p>
  )
}

interface HomeProps {
  readonly club: ClubLists
}

interface MemberHomeProps extends HomeProps {
  readonly done: string | undefined
  readonly account: Account
  readonly open: readonly GameHeading[]
  readonly left: readonly GameHeading[]
  readonly ended: readonly GameHeading[]
  readonly version: string
}

export function MemberHomePage(props: MemberHomeProps): JSX.Element {
  const { account, open, left, ended, version, club, done } = props
  const words = useWords()
  const unconfirmed = unconfirmedAddress(account)
  const due = open.filter(needsAttention)
  const notDue = open.filter((game) => !needsAttention(game))
  return (
    <Layout
      title={words.say('page.home.mine')}
      done={done}
      path="/"
      version={version}
      dueCount={due.length}
    >
      {unconfirmed && (
        <SettingsWarning text={words.say('page.unconfirmed', { email: unconfirmed })} />
      )}
      {hasHumanMark(account.name) && (
        <SettingsWarning text={words.say('page.settings.name.about', { name: account.name })} />
      )}
      {account.mailRefusedAt && <SettingsWarning text={words.say('page.home.refused')} />}
      {due.length === 0 && <p>{words.say('page.home.nothing-due')}</p>}
      <GameSection name="awaiting" games={due} />
      <ButtonLink href="/new" text={words.say('page.new.title')} />
      <Fold id="bot" title={words.say('page.home.bot')} open={open.length === 0}>
        <BotGameForm />
      </Fold>
      <GameSection name="waiting" games={notDue} />
      <TournamentSection tournaments={club.tournaments} />
      <GameSection name="offers" games={club.offers} />
      <GameSection name="left" games={left} />
      <GameSection name="ended" games={ended} />
      <GameSection name="latest" games={club.latest} />
    </Layout>
  )
}

interface GuestHomeProps extends HomeProps {
  readonly sample: Protocol
  readonly isSignUpOpen: boolean
}

export function GuestHomePage({ sample, isSignUpOpen, club }: GuestHomeProps): JSX.Element {
  const words = useWords()
  const sheet = layOutSheet(withoutNames(sample, words), words)
  return (
    <Layout title={words.say('page.club')}>
      <p class="lead">{words.say('page.home.about')}</p>
      <p class="buttons">
        {isSignUpOpen && (
          <a class="button" href="/sign-up">
            {words.say('page.sign-up.button')}
          </a>
        )}
        <a class="button plain" href="/sign-in">
          {words.say('page.sign-in.button')}
        </a>
      </p>
      <h2>{words.say('page.home.blank')}</h2>
      <p>{words.say('page.home.about-blank')}</p>
      <PlayerScores players={sheet.players} />
      <BlankView grid={sheet} words={words} />
      <TournamentSection tournaments={club.tournaments} />
      <GameSection name="offers" games={club.offers} />
      <GameSection name="latest" games={club.latest} />
    </Layout>
  )
}
