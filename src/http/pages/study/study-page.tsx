/** A game turn by turn, with the engine's notes, the comments, and a variation being tried. */

import type { JSX } from 'preact'
import type { GameRecord } from '../../../club/study/records.js'
import type { GameHeading } from '../../../play/read/report.js'
import type { SetReport } from '../../../play/read/set-report.js'
import { engineComments, withComments } from '../../../protocol/engine-notes.js'
import { describeResult } from '../../../protocol/phrases.js'
import { inkClass } from '../../../protocol/render/html/classes.js'
import { ChartView } from '../../../protocol/render/svg/chart.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { Sheet, SheetCard } from '../../../protocol/sheet/sheet.js'
import type { Words } from '../../../support/words.js'
import { Button } from '../forms/form.js'
import { BlankSection } from '../game/blank-section.js'
import type { ClubGame } from '../game/club-game.js'
import type { FormOutcome } from '../game/game-form.js'
import { GameForm } from '../game/game-form.js'
import { GameError, GameLayout, StateLine } from '../game/game-layout.js'
import { EventHistory, RecentEvents } from '../game/happenings.js'
import { NextGameLink } from '../game/next-game.js'
import { SetTabs } from '../game/set-tabs.js'
import { TalkAndNotes } from '../game/talk-and-notes.js'
import { PlayerLink, RulesLink, ThreadLink } from '../parts/links.js'
import { PlayerScores } from '../parts/player-scores.js'
import { Fold } from '../parts/text.js'
import { linkPreviewOf } from '../sharing/link-preview.js'
import { gamePath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'
import { AdviceView } from './advice-view.js'
import { AnalysisSection } from './analysis-section.js'
import { CommentsSection } from './comments-section.js'
import type { Study } from './load-study.js'
import { studyVersion } from './load-study.js'
import { nameTurn } from './replay.js'
import { TurnView } from './turn-view.js'
import { variationQuery } from './variation-draft.js'
import { VariationEditor } from './variation-view.js'

function describeOutcome({ protocol, owner }: GameRecord, words: Words): string {
  const { result, status } = protocol.game
  if (result) return describeResult(result, protocol.names, words)
  if (owner) return words.say('page.study.unfinished')
  return words.say(status === 'running' ? 'page.study.running' : 'page.study.cancelled')
}

function StudyTerms({ record, sheet }: { record: GameRecord; sheet: Sheet }): JSX.Element {
  const words = useWords()
  const { owner, protocol } = record
  return (
    <p class="terms">
      {sheet.details.join(' · ')}
      {owner && (
        <>
          {' · '}
          {words.say('page.study.uploader')} <PlayerLink name={owner.name} />
        </>
      )}
      {' · '}
      <RulesLink game={protocol.game.ruleset} />
      <ThreadLink url={sheet.forum} />
    </p>
  )
}

function RematchForm({
  game,
  set,
}: {
  game: GameHeading
  set: SetReport | null
}): JSX.Element | null {
  const words = useWords()
  const isOver = game.endedAt !== null && (set?.isOver ?? true)
  if (!isOver || !game.reader || game.hasFormerPlayer) return null
  return (
    <GameForm action="rematch">
      <p>
        <Button class="plain">{words.say('page.game.rematch')}</Button>
      </p>
    </GameForm>
  )
}

interface StudyBlankProps {
  readonly study: Study
  readonly sheet: Sheet
  readonly isPlayer: boolean
}

/** The blank up to the chosen turn, with the signs that comments and the engine give its moves. */
function StudyBlank({ study, sheet, isPlayer }: StudyBlankProps): JSX.Element {
  const { words, account } = useVisit()
  const { record, turn, position, analysis, comments } = study
  const { protocol, owner } = record
  const isAnalysed = analysis.status === 'done'
  const engineNotes = isAnalysed ? engineComments(protocol, analysis.review, words) : []
  const marked = withComments({ ...position, comments: protocol.comments }, engineNotes)
  const isOwner = owner !== null && owner.id === account?.id
  return (
    <BlankSection
      sheet={sheet}
      grid={layOutSheet(marked, words)}
      turn={turn}
      isPublic={!record.isPrivate}
      mayNameThread={isPlayer || isOwner}
      hasAnnotations={isAnalysed || comments.length > 0}
    />
  )
}

function GameCharts({ charts }: Pick<Sheet, 'charts'>): JSX.Element | null {
  const words = useWords()
  if (charts.length === 0) return null
  return (
    <>
      <h2>{words.say('page.game.charts')}</h2>
      <div class="columns">
        {charts.map((chart) => (
          <ChartView chart={chart} words={words} />
        ))}
      </div>
    </>
  )
}

function DealtCard({ card: { face, playedIn } }: { card: SheetCard }): JSX.Element | null {
  const words = useWords()
  if (!face) return null
  return (
    <li class={`card ${face.paint}`}>
      <b>{face.text}</b>
      <small>{words.say('page.game.played-in', { round: playedIn ?? 0 })}</small>
    </li>
  )
}

function DealtHands({ sheet: { hands, players } }: { sheet: Sheet }): JSX.Element | null {
  const words = useWords()
  if (hands.length === 0) return null
  return (
    <>
      <h2>{words.say('sheet.hands')}</h2>
      {hands.map((cards, index) => (
        <>
          <h3 class={inkClass(index + 1)}>{players[index]?.name}</h3>
          <ul class="cards small">
            {cards.map((card) => (
              <DealtCard card={card} />
            ))}
          </ul>
        </>
      ))}
    </>
  )
}

function RemoveImportForm({ ownerId }: { ownerId: number }): JSX.Element | null {
  const { words, account } = useVisit()
  if (account?.id !== ownerId && !account?.isKeeper) return null
  return (
    <Fold id="remove" title={words.say('page.import.remove')}>
      <GameForm action="remove">
        <p>{words.say('page.import.about-removing')}</p>
        <Button class="grave">{words.say('page.study.erase')}</Button>
      </GameForm>
    </Fold>
  )
}

interface StudyProps {
  readonly study: Study
  /** It is `null` for an import. */
  readonly clubGame: ClubGame | null
  readonly set: SetReport | null
  readonly outcome: FormOutcome
}

export function StudyPage({ study, clubGame, set, outcome }: StudyProps): JSX.Element {
  const words = useWords()
  const { record, turn, analysis, variation } = study
  const sheet = layOutSheet(record.protocol, words)
  const turnName = nameTurn(record, turn, words)
  const preview = record.isPrivate ? undefined : linkPreviewOf(sheet, turn, words, turnName)
  const query = variation ? variationQuery(turn, variation.moves) : { after: String(turn) }
  const path = gamePath(record.id)
  const page = { ...outcome, path, returnQuery: String(new URLSearchParams(query)) }
  const isPlayer = Boolean(clubGame?.game.reader)
  return (
    <GameLayout
      title={`${sheet.title} ${record.id}`}
      page={page}
      clubGame={clubGame}
      version={clubGame?.version ?? studyVersion(analysis)}
      preview={preview}
    >
      <StudyTerms record={record} sheet={sheet} />
      <GameError except={['talk', 'notes', 'comment', 'edit']} />
      <StateLine>
        {describeOutcome(record, words)}{' '}
        {!record.isOver && <a href={path}>{words.say('page.study.to-present')}</a>}
      </StateLine>
      <PlayerScores players={sheet.players} hasLinks={!record.owner} />
      {clubGame && record.isOver && <RecentEvents game={clubGame.game} />}
      {clubGame?.nextGame && <NextGameLink game={clubGame.nextGame} />}
      {clubGame && set && <SetTabs set={set} game={clubGame.game} />}
      {clubGame && <RematchForm game={clubGame.game} set={set} />}
      {variation ? (
        <VariationEditor record={record} turn={turn} variation={variation}>
          <AdviceView study={study} />
        </VariationEditor>
      ) : (
        <>
          <TurnView study={study} />
          <StudyBlank study={study} sheet={sheet} isPlayer={isPlayer} />
          {record.isOver && <AnalysisSection study={study} />}
        </>
      )}
      {record.isOver && <CommentsSection study={study} />}
      <GameCharts charts={sheet.charts} />
      <DealtHands sheet={sheet} />
      {clubGame && <EventHistory game={clubGame.game} />}
      {clubGame && isPlayer && <TalkAndNotes clubGame={clubGame} />}
      {record.owner && <RemoveImportForm ownerId={record.owner.id} />}
    </GameLayout>
  )
}
