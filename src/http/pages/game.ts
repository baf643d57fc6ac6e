/** A game's page: an invitation, or a game in play. A finished one is `study.ts`'s. */

import { createHash, randomUUID } from 'node:crypto'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Services } from '../../club/services.js'
import { describeDecisions, describeScore } from '../../club/set-scores.js'
import { analysisOf } from '../../club/study/analyses.js'
import { importNumberIn } from '../../club/study/imports.js'
import { readRecord } from '../../club/study/records.js'
import { needsReader } from '../../play/read/lists.js'
import { type GameReport, protocolOf, readGame } from '../../play/read/report.js'
import { readSet } from '../../play/read/set-report.js'
import { type Remark, talkOf } from '../../play/talk/remarks.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { drawHtml } from '../../protocol/render/html.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import { filledPart } from '../../protocol/sheet/sheet.js'
import { Failure } from '../../support/failure.js'
import { gameParams, type Routes } from '../routes.js'
import { enteredIn } from './forms.js'
import { stateOf, termsOf, titleOf } from './game-lines.js'
import { moveViewOf } from './move.js'
import { momentFor, pageWords, sayOn, sendPage } from './page.js'
import { platesOf } from './plates.js'
import { previewOf } from './sharing.js'
import { ANALYSING, studyOf } from './study.js'

/** A refused form, to be shown again where it was. */
export interface Refused {
  readonly at: string
  readonly error: string
  readonly entered: Entered
}

const NEWS_FOR_ONLOOKERS = 2

/** Made only of what this reader may see, so that its changing tells nothing else. */
function versionOf(
  { status, turn, seen, players, held, conditions }: GameReport,
  talk: readonly Remark[],
): string {
  return createHash('sha256')
    .update(
      JSON.stringify([status, turn, seen?.steps.length, players, held, conditions, talk.at(-1)]),
    )
    .digest('hex')
    .slice(0, 16)
}

/** An import has no table. */
async function tableOf(
  services: Services,
  { account }: FastifyRequest,
  id: string,
): Promise<{ game: GameReport; talk: Remark[]; version: string } | null> {
  if (importNumberIn(id)) return null
  const game = await readGame(services, id, account?.id ?? null)
  const talk = game.reader && game.seen ? await talkOf(services, game.reader.accountId, id) : []
  return { game, talk, version: game.endedAt ? '' : versionOf(game, talk) }
}

function boardOf(
  services: Services,
  request: FastifyRequest,
  game: GameReport,
  query: Entered,
): object {
  const words = pageWords(request)
  const presenter = presenterOf(game.ruleset)
  const protocol = protocolOf(game, services.publicUrl)
  const sheet = layOutSheet(protocol, words)
  const { view, reader } = protocol.game
  const { news, impact, panels, remarks, stage } = presenter.briefing(protocol, words)
  const move = needsReader(game) ? moveViewOf(protocol, query, words) : null
  const isIn = reader !== null && !presenter.standings(protocol.game, words)[reader - 1]?.out
  const conditions = isIn && !move ? presenter.conditionForm?.(view, words) : undefined
  const formShowsHand = move?.parts.some(({ fields }) => fields.some(({ name }) => name === 'card'))
  return {
    plates: platesOf(game, sheet, request, services.now()),
    sheet,
    stage,
    news: isIn ? news : news.slice(-NEWS_FOR_ONLOOKERS),
    impact,
    remarks,
    move,
    formState: move?.state,
    isIn,
    panels: panels.filter(({ kind }) => kind !== 'hand' || !formShowsHand),
    unseen: presenter.unseen?.(view, words),
    conditions: conditions?.parts.every(({ options }) => options.length > 0) ? conditions : null,
    standingOrder: isIn ? presenter.standingOrder?.(view, words) : null,
    blank: drawHtml(filledPart(sheet), words, 'pages/parts/blank'),
    preview: game.isPrivate ? null : previewOf(sheet, protocol.game.steps.at(-1)?.turn ?? 0, words),
  }
}

export async function sendGame(
  services: Services,
  reply: FastifyReply,
  id: string,
  refused?: Refused,
): Promise<FastifyReply> {
  const { request } = reply
  const words = pageWords(request)
  const table = await tableOf(services, request, id)
  const query = enteredIn(
    refused ? Object.fromEntries(new URLSearchParams(refused.entered.state)) : request.query,
  )
  const done =
    words.has(`page.game.done.${query.done}`) && !refused
      ? words.sayUnchecked(`page.game.done.${query.done}`)
      : undefined
  const set =
    table?.game.seen &&
    table.game.set.gameCount > 1 &&
    (await readSet(services, table.game.set.number, request.account?.id ?? null))
  const common = {
    set: set && {
      ...set,
      score: describeScore(set, words),
      decisions: describeDecisions(set, table.game, words),
    },
    ...table,
    when: momentFor(request),
    key: randomUUID(),
    refused,
    done,
    savedNotes: query.done === 'notes',
  }
  if (!table || (table.game.seen && (table.game.endedAt || query.after))) {
    const study = await studyOf(
      services,
      request,
      await readRecord(services, id, request.account?.id ?? null),
      query,
    )
    return typeof study === 'string'
      ? reply.redirect(study, 303)
      : sendPage(reply, 'study', { ...common, ...study })
  }
  const { game } = table
  return sendPage(reply, game.seen ? 'game' : 'invitation', {
    ...common,
    title: titleOf(game, words),
    path: `/games/${game.id}`,
    terms: termsOf(game, words),
    state: stateOf(game, request),
    ...(game.seen && boardOf(services, request, game, query)),
  })
}

export const gamePages: Routes = async (app, { services }) => {
  const schema = { params: gameParams }

  app.get('/games/:id', { schema }, (request, reply) =>
    sendGame(services, reply, request.params.id).catch((error: unknown) => {
      // It may be a private game of theirs. A game that does not exist gets the same answer.
      if (request.account || !(error instanceof Failure)) throw error
      const say = sayOn(request)
      const links = [
        { href: `/sign-in?next=${encodeURIComponent(request.url)}`, text: say('sign-in.button') },
      ]
      return sendPage(reply.code(404), 'message', {
        title: say('game.hidden'),
        text: say('game.sign-in-to-see'),
        links,
      })
    }),
  )

  app.get('/games/:id/version', { schema }, async (request, reply) => {
    const { id } = request.params
    const table = await tableOf(services, request, id)
    reply.header('cache-control', 'no-store')
    if (table && (table.version || !table.game.seen)) return table.version
    const { status } = await analysisOf(
      services,
      await readRecord(services, id, request.account?.id ?? null),
    )
    return status === 'pending' ? ANALYSING : ''
  })
}
