/** A set or a match: its score and its games. */

import type { JSX } from 'preact'
import type { SetReport } from '../../../club/matches/set-report.js'
import { readSet } from '../../../club/matches/set-report.js'
import { describeDecisions } from '../../../club/matches/set-scores.js'
import type { ScoreSheet } from '../../../protocol/sheet/score-sheet.js'
import type { Routes } from '../../routes.js'
import { numberParams } from '../../routes.js'
import { bookOfSet, countPosts } from '../../score-files.js'
import { Button, PostForm } from '../forms/form.js'
import { RoundDeadline } from '../game/set-tabs.js'
import { GameItem } from '../parts/list-items.js'
import { type PostCounts, ScoreFileLinks, ScoreTableView } from '../parts/score-table.js'
import { Paragraphs } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

interface SetProps {
  readonly set: SetReport
  readonly sheet: ScoreSheet
  readonly postCounts: PostCounts
}

function SetPage({ set, sheet, postCounts }: SetProps): JSX.Element {
  const words = useWords()
  const [score, terms] = sheet.details
  const [table] = sheet.tables
  const [{ id, tournament, reader, startedAt, hasFormerPlayer }] = set.games
  const mayRematch = set.isOver && reader !== null && startedAt !== null && !hasFormerPlayer
  return (
    <Layout title={sheet.title}>
      <p class="terms">
        {terms}
        {tournament && (
          <>
            {' · '}
            <a href={`/tournaments/${tournament.id}`}>{words.say('scores.table')}</a>
          </>
        )}
      </p>
      <p class="lead">{score}</p>
      <RoundDeadline set={set} />
      {table && <ScoreTableView table={table} label={sheet.title} />}
      {sheet.notes.length > 0 && (
        <div class="warning">
          <Paragraphs lines={sheet.notes} />
        </div>
      )}
      {mayRematch && (
        <PostForm action={`${gamePath(id)}/rematch`}>
          <p>
            <Button>{words.say('page.game.rematch')}</Button>
          </p>
        </PostForm>
      )}
      <ScoreFileLinks
        path={`/sets/${set.number}/protocol`}
        endings={['pdf']}
        postCounts={postCounts}
      />
      <h2>{words.say('page.player.games')}</h2>
      <ul class="list">
        {set.games.map((game) => (
          <GameItem game={game} notes={describeDecisions(set, game, words)} />
        ))}
      </ul>
    </Layout>
  )
}

export const setRoutes: Routes = async (app, { services }) => {
  app.get('/sets/:id', { schema: { params: numberParams } }, async (request, reply) => {
    const readerId = request.account?.id ?? null
    const words = pageWords(request)
    const set = await readSet(services, request.params.id, readerId)
    const book = await bookOfSet(services, set, readerId, words, true)
    const postCounts = await countPosts(book, words)
    return sendPage(reply, <SetPage set={set} sheet={book.scores} postCounts={postCounts} />)
  })
}
