/** A game turn by turn, with the engine's notes, the comments, and a variation being tried. */

import type { JSX } from 'preact'
import type { SetReport } from '../../../club/matches/set-report.js'
import { describeRatingSteps } from '../../../club/ratings/changes.js'
import { printComments } from '../../../club/study/annotated.js'
import type { GameRecord } from '../../../club/study/records.js'
import type { Study } from '../../../club/study/studies.js'
import { chapterTitle } from '../../../club/study/study-files.js'
import type { GameHeading } from '../../../play/read/report.js'
import { engineComments, withComments } from '../../../protocol/engine-notes.js'
import { describeRuledResult } from '../../../protocol/overruling.js'
import { inkClass } from '../../../protocol/render/html/classes.js'
import { ChartView } from '../../../protocol/render/svg/chart.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { Sheet, SheetCard } from '../../../protocol/sheet/sheet.js'
import { atSeat } from '../../../rules/seat.js'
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
import { Paragraphs } from '../parts/text.js'
import { linkPreviewOf } from '../sharing/link-preview.js'
import { gamePath, studyPath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'
import { AnalysisSection } from './analysis-section.js'
import { CommentsSection } from './comments-section.js'
import type { StudiedGame } from './load-study.js'
import { studyVersion } from './load-study.js'
import { OwnerForms } from './owner-forms.js'
import { PositionActions } from './position-actions.js'
import { nameTurn } from './replay.js'
import { TurnView } from './turn-view.js'
import { variationQuery } from './variation-draft.js'
import { VariationEditor } from './variation-view.js'

function describeOutcome({ protocol, owner, chapter }: GameRecord, words: Words): string {
  const { result, status, awaiting } = protocol.game
  if (result) return describeRuledResult(result, protocol.facts.Overruled, protocol.names, words)
  if (chapter)
    return words.say('page.studies.to-move', {
      names: words.list(awaiting.map((seat) => atSeat(protocol.names, seat))),
    })
  if (owner) return words.say('page.study.unfinished')
  return words.say(status === 'running' ? 'page.study.running' : 'page.study.cancelled')
}

function StudyTerms({ record, sheet }: { record: GameRecord; sheet: Sheet }): JSX.Element {
  const words = useWords()
  const { owner, protocol, chapter } = record
  // A chapter's own title stands above this line already.
  const details = chapter ? sheet.details.slice(0, 1) : sheet.details
  return (
    <p class="terms">
      {details.slice(0, 2).join(' · ')}
      {owner && (
        <>
          {' · '}
          {words.say(chapter ? 'page.studies.author' : 'page.study.uploader')}{' '}
          <PlayerLink name={owner.name} />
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
  readonly study: StudiedGame
  /** A player of a game outside a tournament may name its thread. */
  readonly isOwnGame: boolean
}

/** The blank up to the chosen turn, with the signs that comments and the engine give its moves. */
function StudyBlank({ study, isOwnGame }: StudyBlankProps): JSX.Element {
  const { words, account } = useVisit()
  const { record, sheet, turn, position, analysis, comments } = study
  const { protocol, owner, chapter } = record
  const isAnalysed = analysis.status === 'done'
  const engineNotes = isAnalysed ? engineComments(protocol, analysis.review, words) : []
  const marked = withComments({ ...position, comments: protocol.comments }, [
    ...engineNotes,
    ...printComments(record, comments, words),
  ])
  const isImporter = !chapter && owner !== null && owner.id === account?.id
  return (
    <BlankSection
      sheet={sheet}
      grid={layOutSheet(marked, words)}
      turn={turn}
      mayCopy={!record.isPrivate || chapter !== undefined}
      answer={chapter?.isProblem ? (study.isUnsolved ? 'hide' : 'show') : undefined}
      mayNameThread={isOwnGame || isImporter}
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
  if (!hands.flat().some(({ face }) => face)) return null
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

function ChapterTabs({ parent, current }: { parent: Study; current: string }): JSX.Element {
  const words = useWords()
  return (
    <nav class="tabs" aria-label={words.say('page.studies.chapters')}>
      <a href={studyPath(parent.id)}>{words.say('page.studies.contents')}</a>
      {parent.chapters.map((chapter) => (
        <a href={gamePath(chapter.id)} aria-current={chapter.id === current ? 'page' : undefined}>
          {chapterTitle(parent, chapter, words)}
        </a>
      ))}
    </nav>
  )
}

interface StudyProps {
  readonly study: StudiedGame
  /** It is `null` for an import. */
  readonly clubGame: ClubGame | null
  readonly set: SetReport | null
  readonly outcome: FormOutcome
}

export function StudyPage({ study, clubGame, set, outcome }: StudyProps): JSX.Element {
  const words = useWords()
  const { record, sheet, turn, analysis, variation, parent, isUnsolved } = study
  const turnName = nameTurn(record, turn, words)
  const preview = record.isPrivate
    ? undefined
    : linkPreviewOf(sheet, turn, words, isUnsolved ? undefined : turnName)
  const query = variation
    ? variationQuery(variation)
    : { after: String(turn), ...(isUnsolved && { answer: 'hide' }) }
  const path = gamePath(record.id)
  const page = { ...outcome, path, returnQuery: String(new URLSearchParams(query)) }
  const isPlayer = Boolean(clubGame?.game.reader)
  return (
    <GameLayout
      title={parent?.title ?? `${sheet.title} ${record.id}`}
      page={page}
      clubGame={clubGame}
      version={clubGame?.version ?? studyVersion(analysis)}
      preview={preview}
    >
      <StudyTerms record={record} sheet={sheet} />
      {parent && <ChapterTabs parent={parent} current={record.id} />}
      <GameError except={['talk', 'notes', 'comment', 'edit']} />
      {!variation && (
        <>
          <StateLine>
            {describeOutcome(record, words)}{' '}
            {!record.isOver && <a href={path}>{words.say('page.study.to-present')}</a>}
          </StateLine>
          <PlayerScores players={sheet.players} hasLinks={!record.owner} />
        </>
      )}
      {clubGame && <Paragraphs lines={describeRatingSteps(clubGame.ratingSteps, words)} />}
      {clubGame && record.isOver && <RecentEvents game={clubGame.game} />}
      {clubGame?.nextGame && <NextGameLink game={clubGame.nextGame} />}
      {clubGame && set && <SetTabs set={set} game={clubGame.game} />}
      {clubGame && <RematchForm game={clubGame.game} set={set} />}
      {variation ? (
        <VariationEditor study={study} variation={variation} />
      ) : (
        <>
          <TurnView study={study} />
          <StudyBlank study={study} isOwnGame={isPlayer && !clubGame?.game.tournament} />
          {record.isOver && <PositionActions study={study} />}
          {record.isOver && record.lastTurn > 0 && <AnalysisSection study={study} />}
        </>
      )}
      {record.isOver && !isUnsolved && <CommentsSection study={study} />}
      {record.lastTurn > 0 && <GameCharts charts={sheet.charts} />}
      <DealtHands sheet={sheet} />
      {clubGame && <EventHistory game={clubGame.game} />}
      {clubGame && isPlayer && <TalkAndNotes clubGame={clubGame} />}
      <OwnerForms record={record} />
    </GameLayout>
  )
}
