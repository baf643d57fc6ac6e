/** A replay that another site may show in a frame. */

import type { JSX } from 'preact'
import { z } from 'zod'
import { disguised } from '../../../club/study/disguised.js'
import type { GameRecord } from '../../../club/study/records.js'
import { readRecord } from '../../../club/study/records.js'
import { type Excerpt, shownField } from '../../../protocol/excerpt.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { titleOf } from '../../../protocol/render/forum/summary.js'
import { BlankView } from '../../../protocol/render/html/blank.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import { filledPart } from '../../../protocol/sheet/sheet.js'
import type { Routes } from '../../routes.js'
import { gameParams } from '../../routes.js'
import { filledFields } from '../forms/entered.js'
import { PlayerScores } from '../parts/player-scores.js'
import { NewsList, Panels } from '../parts/position.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { describeTurn, requestedTurn, TurnSteps } from '../study/replay.js'

interface EmbedProps {
  readonly record: GameRecord
  readonly turn: number
  /** The game as it stood after that turn. */
  readonly position: Protocol
  /** What its address asks to hide. */
  readonly hidden: Excerpt
}

function EmbedPage({ record, turn, position, hidden }: EmbedProps): JSX.Element {
  const words = useWords()
  const sheet = layOutSheet(position, words)
  const { news, panels } = describeTurn(position, turn, words)
  const path = `${gamePath(record.id)}/embed`
  // The language is in every link, since a frame on another site gets no cookies.
  const kept = new URLSearchParams(filledFields({ lang: words.language, ...hidden }))
  const addressOf = (to: number): string => `${path}?after=${to}&${kept}#position`
  const onSite =
    sheet.link && (hidden.answer === 'hide' ? sheet.link : `${sheet.link}?after=${turn}`)
  return (
    <Layout title={titleOf(sheet)} path={path} isEmbedded>
      <p id="state" class="terms">
        {onSite && (
          <a href={onSite} target="_blank" rel="noopener">
            {words.say('sheet.on-site')}
          </a>
        )}
      </p>
      <PlayerScores players={sheet.players} />
      <div id="position" class="columns">
        <div>
          <TurnSteps turn={turn} lastTurn={record.lastTurn} addressOf={addressOf} />
          <NewsList news={news} />
        </div>
        <div>
          <Panels panels={panels} />
        </div>
      </div>
      <BlankView grid={filledPart(sheet)} words={words} />
    </Layout>
  )
}

export const embedRoutes: Routes = async (app, { services }) => {
  const schema = {
    params: gameParams,
    querystring: z.object({
      after: z.string().default('0'),
      names: shownField,
      answer: shownField,
    }),
  }

  app.get('/games/:id/embed', { schema }, async (request, reply) => {
    // It is read as by a stranger, since other sites show the replay to anyone.
    const whole = await readRecord(services, request.params.id, null)
    const { after, ...hidden } = request.query
    const record = disguised(whole, hidden, pageWords(request))
    const turn = requestedTurn(after, record)
    const page = (
      <EmbedPage record={record} turn={turn} position={await record.after(turn)} hidden={hidden} />
    )
    return sendPage(reply, page, { mayBeFramed: true })
  })
}
