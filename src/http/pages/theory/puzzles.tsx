/** A puzzle with the move form, and the verdict on the answer. */

import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import type { Verdict } from '../../../analysis/puzzle.js'
import { answerPuzzle, describeVerdict, latestVerdict } from '../../../club/puzzles/answers.js'
import {
  describePuzzle,
  nextPuzzleId,
  type Puzzle,
  protocolOfPuzzle,
  readPuzzle,
  solvingRecord,
} from '../../../club/puzzles/puzzles.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { READING_WORDS, THINKING } from '../../limits.js'
import { numberParams, type Routes, rowNumber } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { enteredIn } from '../forms/entered.js'
import { submitForm } from '../forms/submit.js'
import { GamePageContext } from '../game/game-form.js'
import { type PreparedMove, prepareMove } from '../move/prepare.js'
import { MoveSection } from '../move/section.js'
import { ErrorNotice } from '../parts/notices.js'
import { Panels, UnseenCards, withoutHand } from '../parts/position.js'
import { Paragraphs } from '../parts/text.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { reloadSoon, sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { TheoryLayout } from './theory-layout.js'

const puzzlePath = (id: number): string => `/puzzles/${id}`

interface PuzzleProps {
  readonly puzzle: Puzzle
  readonly draft: PreparedMove
  /** On the answer that has just been given. */
  readonly verdict: Verdict | null
  readonly record: { solved: number; tried: number } | null
  readonly error: string | undefined
}

function VerdictView({
  puzzle: { id, source },
  verdict,
}: {
  puzzle: Puzzle
  verdict: Verdict
}): JSX.Element {
  const words = useWords()
  const [first, ...reasons] = describeVerdict(verdict, words)
  return (
    <section id="puzzle-verdict">
      <p class={verdict.isSolved ? 'done' : 'fault'} role="status">
        {first}
      </p>
      <Paragraphs lines={reasons} />
      <p class="buttons">
        <a class="button" href={`/puzzles?after=${id}`}>
          {words.say('puzzle.next')}
        </a>
        <a href={puzzlePath(id)}>{words.say('puzzle.again')}</a>
        {source && (
          <a href={`${gamePath(source.game)}?after=${source.turn}#position`}>
            {words.say('puzzle.source')}
          </a>
        )}
      </p>
    </section>
  )
}

function PuzzlePage({ puzzle, draft, verdict, record, error }: PuzzleProps): JSX.Element {
  const words = useWords()
  const path = puzzlePath(puzzle.id)
  const protocol = protocolOfPuzzle(puzzle, words)
  const { panels, remarks, stage } = presenterOf(protocol.game.ruleset).briefing(protocol, words)
  return (
    <TheoryLayout
      section="puzzles"
      title={words.say('puzzle.title', { number: puzzle.id })}
      path={path}
    >
      <GamePageContext.Provider value={{ path, returnQuery: '' }}>
        <ErrorNotice text={error} />
        <p id="state" class="lead">
          {describePuzzle(puzzle, words)}
        </p>
        {verdict && <VerdictView puzzle={puzzle} verdict={verdict} />}
        <div id="position" class="columns">
          <div id="left">
            <Panels panels={verdict ? panels : withoutHand(panels)} />
            <UnseenCards protocol={protocol} />
          </div>
          <div id="right">
            {!verdict && (
              <MoveSection
                draft={draft}
                title={words.say('page.move.title', { stage })}
                remarks={remarks}
              />
            )}
          </div>
        </div>
        <p id="solving" class="buttons">
          {!verdict && <a href={`/puzzles?after=${puzzle.id}`}>{words.say('puzzle.skip')}</a>}
          {record && record.tried > 0 && <small>{words.say('puzzle.record', record)}</small>}
        </p>
      </GamePageContext.Provider>
    </TheoryLayout>
  )
}

function WaitingPage(): JSX.Element {
  return (
    <TheoryLayout section="puzzles">
      <p role="status">{useWords().say('puzzle.making')}</p>
    </TheoryLayout>
  )
}

export const puzzleRoutes: Routes = async (app, { services }) => {
  async function sendPuzzle(
    reply: FastifyReply,
    id: number,
    query: Entered,
    error?: string,
  ): Promise<FastifyReply> {
    const { account } = reply.request
    const puzzle = await readPuzzle(services, id)
    const verdict = account && query.done ? await latestVerdict(services, account.id, id) : null
    const record = account && (await solvingRecord(services, account.id))
    const words = pageWords(reply.request)
    const draft = await prepareMove(services, protocolOfPuzzle(puzzle, words), query, words)
    return sendPage(
      reply,
      <PuzzlePage puzzle={puzzle} draft={draft} verdict={verdict} record={record} error={error} />,
    )
  }

  app.get('/puzzles', async ({ account, query }, reply) => {
    const after = rowNumber.catch(0).parse(enteredIn(query).after)
    const id = await nextPuzzleId(services, account?.id ?? null, after)
    return id === null
      ? sendPage(reloadSoon(reply), <WaitingPage />)
      : reply.redirect(puzzlePath(id), 303)
  })

  const schema = { params: numberParams }
  app.get('/puzzles/:id', { schema, config: READING_WORDS }, ({ params, query }, reply) =>
    sendPuzzle(reply, params.id, enteredIn(query)),
  )

  app.post(
    '/puzzles/:id/move',
    { schema, config: THINKING, preHandler: requireSignIn },
    (request, reply) => {
      const { id } = request.params
      return submitForm(reply, {
        async act({ move = '' }) {
          await answerPuzzle(services, accountOf(request).id, id, move)
          return `${puzzlePath(id)}?done=move`
        },
        showAgain: ({ error, entered }) =>
          sendPuzzle(reply, id, { turn: entered.turn, typed: entered.move }, error),
      })
    },
  )
}
