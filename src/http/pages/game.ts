/** A game's page: an invitation, a game in play, or a finished one to step through. */
import { createHash, randomUUID } from 'node:crypto'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { Failure } from '../../failure.js'
import { needsReader } from '../../play/lists.js'
import { type GameReport, inSeatOrder, protocolOf, readGame, readGameAfter } from '../../play/report.js'
import { type Remark, talkOf } from '../../play/talk.js'
import { EXPORTS } from '../../protocol/exports.js'
import { drawHtml } from '../../protocol/html.js'
import { layOutSheet } from '../../protocol/lay-out-sheet.js'
import type { Entered } from '../../protocol/move-form.js'
import { describeTimeLeft } from '../../protocol/phrases.js'
import { presenterOf } from '../../protocol/presenters.js'
import type { Protocol } from '../../protocol/protocol.js'
import { filledPart, type Sheet } from '../../protocol/sheet.js'
import { chartSvg } from '../../protocol/svg.js'
import { MINUTE, SECOND } from '../../rules/time-control.js'
import type { Services } from '../../services.js'
import { sendProtocol } from '../download.js'
import { DRAWING } from '../limits.js'
import { gameParams, type Routes } from '../routes.js'
import { enteredIn } from './forms.js'
import { stateOf, termsOf, titleOf } from './game-lines.js'
import { moveViewOf } from './move.js'
import { momentFor, pageWords, sayOn, sendPage } from './page.js'

/** A refused form, to be shown again where it was. */
export interface Refused {
  readonly at: string
  readonly error: string
  readonly entered: Entered
}

const NEWS_FOR_ONLOOKERS = 2

/** Made only of what this reader may see, so that its changing tells nothing else. */
function versionOf({ status, turn, seen, players, held, conditions }: GameReport, talk: readonly Remark[]): string {
  return createHash('sha256')
    .update(JSON.stringify([status, turn, seen?.steps.length, players, held, conditions, talk.at(-1)]))
    .digest('hex')
    .slice(0, 16)
}

async function load(
  services: Services,
  { account }: FastifyRequest,
  id: string,
): Promise<{ game: GameReport; talk: Remark[]; version: string }> {
  const game = await readGame(services, id, account?.id ?? null)
  const talk = game.reader && game.seen ? await talkOf(services, game.reader.accountId, id) : []
  return { game, talk, version: versionOf(game, talk) }
}

function platesOf(game: GameReport, sheet: Sheet, request: FastifyRequest, now: Date): object[] {
  const words = pageWords(request)
  const say = sayOn(request)
  const when = momentFor(request)
  return inSeatOrder(game).map(({ deadline, bank, leaveUntil }, index) => {
    const left = deadline ? Math.max(0, deadline.getTime() - now.getTime()) : 0
    const clock = [
      deadline &&
        say('game.deadline', {
          deadline: when(deadline),
          left: describeTimeLeft(Math.round(left / MINUTE) * MINUTE || left, words),
        }),
      !deadline && bank !== null && say('game.bank', { left: describeTimeLeft(bank * SECOND, words) }),
      leaveUntil && leaveUntil > now && !game.endedAt && say('game.leave', { until: when(leaveUntil) }),
    ]
    return { ...sheet.players[index], clock: clock.filter(Boolean) }
  })
}

/** A finished game after one of its turns, with the news of that turn alone. */
async function stepOf(
  services: Services,
  request: FastifyRequest,
  whole: Protocol,
  id: string,
): Promise<{ protocol: Protocol; news: object; steps: object }> {
  const last = whole.game.steps.at(-1)?.turn ?? 0
  const asked = /^\d{1,5}$/.exec(enteredIn(request.query).after ?? '')?.[0]
  const turn = Math.min(last, Number(asked ?? last))
  const protocol =
    turn === last
      ? whole
      : protocolOf(await readGameAfter(services, id, request.account?.id ?? null, turn), services.publicUrl)
  const alone = { ...protocol.game, reader: null, steps: protocol.game.steps.filter((step) => step.turn === turn) }
  return {
    protocol,
    news: presenterOf(alone.ruleset).briefing({ ...protocol, game: alone }, pageWords(request)).news,
    steps: { turn, last },
  }
}

async function boardOf(services: Services, request: FastifyRequest, game: GameReport, query: Entered): Promise<object> {
  const words = pageWords(request)
  const presenter = presenterOf(game.ruleset)
  const whole = protocolOf(game, services.publicUrl)
  const sheet = layOutSheet(whole, words)
  const common = {
    plates: platesOf(game, sheet, request, services.now()),
    legend: sheet.legend,
    endings: Object.keys(EXPORTS),
  }
  const blankOf = (grid: Sheet): string => drawHtml(filledPart(grid), words, 'pages/parts/blank')
  if (game.endedAt) {
    const { protocol, ...step } = await stepOf(services, request, whole, game.id)
    const { panels } = presenter.briefing(protocol, words)
    return {
      ...common,
      ...step,
      panels: panels.filter(({ kind }) => kind !== 'hand'),
      blank: blankOf(protocol === whole ? sheet : layOutSheet(protocol, words)),
      hands: sheet.hands,
      charts: sheet.charts.map((chart) => chartSvg(chart, words)),
    }
  }
  const { view, reader } = whole.game
  const { news, impact, panels, remarks, stage } = presenter.briefing(whole, words)
  const move = needsReader(game) ? moveViewOf(game, whole, query, words) : null
  const isIn = reader !== null && !presenter.standings(whole.game, words)[reader - 1]?.out
  const conditions = isIn && !move ? presenter.conditionForm?.(view, words) : undefined
  return {
    ...common,
    stage,
    news: isIn ? news : news.slice(-NEWS_FOR_ONLOOKERS),
    impact,
    remarks,
    move,
    isIn,
    // The form shows the hand itself.
    panels: panels.filter(
      ({ kind }) => kind !== 'hand' || !move?.parts.some(({ fields }) => fields.some(({ name }) => name === 'card')),
    ),
    unseen: presenter.unseen?.(view, words),
    conditions: conditions?.parts.every(({ options }) => options.length > 0) ? conditions : null,
    standingOrder: isIn ? presenter.standingOrder?.(view, words) : null,
    blank: blankOf(sheet),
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
  const { game, talk, version } = await load(services, request, id)
  const query = enteredIn(refused ? Object.fromEntries(new URLSearchParams(refused.entered.state)) : request.query)
  const done =
    words.has(`page.game.done.${query.done}`) && !refused ? words.say(`page.game.done.${query.done}`) : undefined
  return sendPage(reply, game.seen ? 'game' : 'invitation', {
    title: titleOf(game, words),
    path: `/games/${game.id}`,
    terms: termsOf(game, words),
    state: stateOf(game, request),
    when: momentFor(request),
    key: randomUUID(),
    game,
    talk,
    version: game.endedAt ? '' : version,
    refused,
    done,
    ...(game.seen && (await boardOf(services, request, game, query))),
  })
}

export const gamePages: Routes = async (app, { services }) => {
  const schema = { params: gameParams }

  app.get('/games/:id', { schema }, (request, reply) =>
    sendGame(services, reply, request.params.id).catch((error: unknown) => {
      // It may be a private game of theirs. A game that does not exist gets the same answer.
      if (request.account || !(error instanceof Failure)) throw error
      const say = sayOn(request)
      const links = [{ href: `/sign-in?next=${encodeURIComponent(request.url)}`, text: say('sign-in.button') }]
      return sendPage(reply.code(404), 'message', {
        title: say('game.hidden'),
        text: say('game.sign-in-to-see'),
        links,
      })
    }),
  )

  app.get('/games/:id/version', { schema }, async (request, reply) =>
    reply.header('cache-control', 'no-store').send((await load(services, request, request.params.id)).version),
  )

  for (const format of Object.entries(EXPORTS)) {
    app.get(
      `/games/:id/protocol.${format[0]}`,
      { schema, config: format[0] === 'pdf' ? DRAWING : {} },
      (request, reply) => sendProtocol(services, reply, request.params.id, format, pageWords(request)),
    )
  }
}
