/** The files that pages link to: protocols, pictures of positions, and tables of results. */

import { z } from 'zod'
import type { Services } from '../../../club/services.js'
import { disguised } from '../../../club/study/disguised.js'
import type { GameRecord } from '../../../club/study/records.js'
import { readRecord } from '../../../club/study/records.js'
import { shownField } from '../../../protocol/excerpt.js'
import { EXPORTS } from '../../../protocol/exports.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { Words } from '../../../support/words.js'
import { allowShowing, downloadQuery, sendProtocol } from '../../download.js'
import { DRAWING } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { gameParams } from '../../routes.js'
import { paramsOf, SCORE_FILES, scoreQuery, sendScoreFile } from '../../score-files.js'
import { pageWords } from '../site/page-words.js'
import { requestedTurn } from '../study/replay.js'

async function drawPosition(
  services: Services,
  record: GameRecord,
  turn: number,
  words: Words,
): Promise<Buffer> {
  const position = await record.after(turn)
  const { panels } = presenterOf(position.game.ruleset).briefing(position, words)
  const board = panels.find((panel) => panel.kind === 'board')
  const { details } = layOutSheet(record.protocol, words)
  const sheet = { ...layOutSheet(position, words), details }
  return services.renderer.png({ sheet, position: { board } })
}

export const fileRoutes: Routes = async (app, { services }) => {
  for (const format of Object.entries(EXPORTS)) {
    const [ending, { isDrawn }] = format
    const schema = { params: gameParams, querystring: downloadQuery }
    const config = isDrawn ? DRAWING : {}
    app.get(`/games/:id/protocol.${ending}`, { schema, config }, (request, reply) =>
      sendProtocol(services, reply, request.params.id, format, pageWords(request), request.query),
    )
  }

  for (const file of SCORE_FILES) {
    const schema = { params: paramsOf(file), querystring: scoreQuery }
    app.get(file.path, { schema, config: DRAWING }, (request, reply) => {
      const { params, query } = request
      return sendScoreFile(services, reply, file, params, pageWords(request), query)
    })
  }

  const schema = {
    params: gameParams,
    querystring: z.object({ after: z.string().optional(), names: shownField }),
  }
  app.get('/games/:id/position.png', { schema, config: DRAWING }, async (request, reply) => {
    // It is read as by a stranger, since other sites show the picture to anyone.
    const whole = await readRecord(services, request.params.id, null)
    const record = disguised(whole, request.query, pageWords(request))
    const turn = requestedTurn(request.query.after, record)
    const picture = await drawPosition(services, record, turn, pageWords(request))
    allowShowing(reply, record)
    return reply.type('image/png').send(picture)
  })
}
