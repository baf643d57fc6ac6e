/** A game in play, for one of its players or for an onlooker. */

import type { JSX } from 'preact'
import type { SetReport } from '../../../club/matches/set-report.js'
import type { GameHeading } from '../../../play/read/report.js'
import { inSeatOrder } from '../../../play/read/report.js'
import { moveTextIn } from '../../../play/turns/trial.js'
import type { Panel } from '../../../protocol/games/presenter.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { Words } from '../../../support/words.js'
import { Button } from '../forms/form.js'
import type { PreparedMove } from '../move/prepare.js'
import { asQuery } from '../move/query.js'
import { MoveSection, RulesPreload } from '../move/section.js'
import { describeGameState, describeGameTerms, gameTitle } from '../parts/game-phrases.js'
import { ButtonLink, RulesLink, ThreadLink } from '../parts/links.js'
import { PlayerScores } from '../parts/player-scores.js'
import { NewsList, Panels, UnseenCards, withoutHand } from '../parts/position.js'
import { TextList } from '../parts/text.js'
import { linkPreviewOf } from '../sharing/link-preview.js'
import { gamePath, signInPath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'
import { BlankSection } from './blank-section.js'
import { describeClock } from './clock-lines.js'
import type { ClubGame } from './club-game.js'
import type { FormOutcome } from './game-form.js'
import { GameForm } from './game-form.js'
import { GameError, GameLayout, StateLine } from './game-layout.js'
import { EventHistory, OpenOffers, RecentEvents } from './happenings.js'
import { NextGameLink } from './next-game.js'
import { OtherActions } from './other-actions.js'
import { ConditionalMoves, HeldMoveForm } from './planned-moves.js'
import { SetTabs } from './set-tabs.js'
import { TalkAndNotes } from './talk-and-notes.js'

const NEWS_FOR_ONLOOKERS = 2

/** The reader's own order to the game, such as to pass, which stands until it is cancelled. */
function StandingOrder({ protocol: { game } }: { protocol: Protocol }): JSX.Element | null {
  const words = useWords()
  const order = presenterOf(game.ruleset).standingOrder?.(game.view, words)
  if (!order) return null
  return (
    <div class="warning">
      <p>{order}</p>
      <GameForm action="resume">
        <Button class="plain">{words.say('page.game.resume')}</Button>
      </GameForm>
    </div>
  )
}

/** The move form takes the right column. Without it, the panels are shared between the two. */
function splitPanels(
  panels: readonly Panel[],
  draft: PreparedMove | null,
): { left: readonly Panel[]; right: readonly Panel[] } {
  if (!draft) {
    const half = Math.ceil(panels.length / 2)
    return { left: panels.slice(0, half), right: panels.slice(half) }
  }
  const fields = draft.parts.flatMap((part) => part.fields)
  const formShowsHand = fields.some(({ name }) => name === 'card')
  return { left: formShowsHand ? withoutHand(panels) : panels, right: [] }
}

interface PositionProps {
  readonly game: GameHeading
  readonly protocol: Protocol
  /** It is `null` unless the reader is to move. */
  readonly draft: PreparedMove | null
  readonly isPlaying: boolean
}

function CurrentPosition({ game, protocol, draft, isPlaying }: PositionProps): JSX.Element {
  const words = useWords()
  const presenter = presenterOf(game.ruleset)
  const { news, impact, panels, remarks, stage } = presenter.briefing(protocol, words)
  const { left, right } = splitPanels(panels, draft)
  const moveTitle = words.say('page.move.title', { stage })
  const isWaiting = isPlaying && !draft
  return (
    <div id="position" class="columns">
      <div id="left">
        <NewsList news={isPlaying ? news : news.slice(-NEWS_FOR_ONLOOKERS)} />
        {impact.length > 0 && <TextList class="story" lines={impact} />}
        <Panels panels={left} />
        <UnseenCards protocol={protocol} />
      </div>
      <div id="right">
        <Panels panels={right} />
        {draft && <MoveSection draft={draft} title={moveTitle} remarks={remarks} />}
        {isWaiting && game.held && (
          <HeldMoveForm text={moveTextIn(words.language, protocol.game, game.held.text)} />
        )}
        {isWaiting && (
          <ConditionalMoves protocol={protocol} lines={game.conditions} held={game.held?.text} />
        )}
      </div>
    </div>
  )
}

/** The reader has a seat, and has neither resigned nor gone bankrupt. */
function isReaderPlaying({ game }: Protocol, words: Words): boolean {
  if (game.reader === null) return false
  const standings = presenterOf(game.ruleset).standings(game, words)
  return !standings[game.reader - 1]?.out
}

interface PlayProps {
  readonly clubGame: ClubGame
  readonly set: SetReport | null
  readonly protocol: Protocol
  /** It is `null` unless the reader is to move. */
  readonly draft: PreparedMove | null
  readonly now: Date
  readonly outcome: FormOutcome
}

export function PlayPage({ clubGame, set, protocol, draft, now, outcome }: PlayProps): JSX.Element {
  const visit = useVisit()
  const { words, account } = visit
  const { game } = clubGame
  const sheet = layOutSheet(protocol, words)
  const isPlaying = isReaderPlaying(protocol, words)
  const clocks = inSeatOrder(game).map((player) => describeClock(player, now, visit))
  const lastTurn = protocol.game.steps.at(-1)?.turn ?? 0
  const preview = game.isPrivate ? undefined : linkPreviewOf(sheet, lastTurn, words)
  const path = gamePath(game.id)
  const page = { ...outcome, path, returnQuery: asQuery(draft?.entered ?? {}) }
  return (
    <GameLayout title={gameTitle(game, words)} page={page} clubGame={clubGame} preview={preview}>
      <p class="terms">
        {describeGameTerms(game, words)} · <RulesLink game={game.ruleset} />
        <ThreadLink url={sheet.forum} />
      </p>
      <GameError except={['talk', 'notes']} />
      <StateLine>
        {describeGameState(game, visit)}{' '}
        {draft && (
          <a class="to-move" href="#move">
            {words.say('page.move.jump')}
          </a>
        )}
      </StateLine>
      {!account && (
        <ButtonLink href={signInPath(path)} text={words.say('page.game.sign-in-to-move')} />
      )}
      {clubGame.nextGame && <NextGameLink game={clubGame.nextGame} />}
      {set && <SetTabs set={set} game={game} />}
      <PlayerScores players={sheet.players} clocks={clocks} hasLinks />
      <RecentEvents game={game} />
      {isPlaying && <OpenOffers game={game} />}
      {isPlaying && <StandingOrder protocol={protocol} />}
      <CurrentPosition game={game} protocol={protocol} draft={draft} isPlaying={isPlaying} />
      <BlankSection
        sheet={sheet}
        grid={sheet}
        mayCopy={!game.isPrivate}
        mayNameThread={game.reader !== null && !game.tournament}
      />
      <EventHistory game={game} />
      {game.reader && <TalkAndNotes clubGame={clubGame} />}
      {isPlaying && <OtherActions game={game} />}
      {isPlaying && <RulesPreload game={protocol.game} />}
    </GameLayout>
  )
}
