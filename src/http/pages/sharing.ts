/** A game outside the club: files, text for a forum, a picture of a position, and a replay to embed. */
import { z } from 'zod'
import { type GameRecord, readRecord } from '../../club/study/records.js'
import { excerptSchema, rangeFault } from '../../protocol/excerpt.js'
import { EXPORTS } from '../../protocol/exports.js'
import type { News, Panel } from '../../protocol/games/presenter.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import type { Protocol } from '../../protocol/protocol.js'
import { titleOf } from '../../protocol/render/forum/summary.js'
import { drawHtml } from '../../protocol/render/html.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import { filledPart, type Sheet } from '../../protocol/sheet/sheet.js'
import { failure } from '../../support/failure.js'
import type { Words } from '../../support/words.js'
import { allowShowing, downloadQuery, protocolAsAsked, sendProtocol } from '../download.js'
import { DRAWING } from '../limits.js'
import { gameParams, type Routes } from '../routes.js'
import { pageWords, sayOn, sendPage } from './page.js'

const SHARED_AS = ['table', 'stock', 'md', 'png', 'svg', 'link', 'embed'] as const

const atTurn = z.object({ after: z.string().optional() })
/** The range is checked later, so that a bad one comes back in the form. */
const typed = z.string().trim().max(20).optional()
const sharing = downloadQuery.extend({
  ...atTurn.shape,
  from: typed,
  to: typed,
  as: z.enum(SHARED_AS).default('table'),
})

function rangeError(
  protocol: Protocol,
  { from, to }: z.infer<typeof sharing>,
  words: Words,
): string | null {
  const range = excerptSchema.safeParse({ from, to }).data
  if (!range) return words.say('page.share.bad-range')
  const fault = rangeFault(protocol, range)
  return fault && words.explain(fault)
}

/** The last, unless an earlier one is named. */
export const turnIn = (text: string | undefined, { lastTurn }: GameRecord): number =>
  /^\d{1,5}$/.test(text ?? '') ? Math.min(lastTurn, Number(text)) : lastTurn

/** What a forum or a messenger shows for a link. */
export function previewOf(sheet: Sheet, turn: number, words: Words, label?: string): object {
  const names = sheet.players.map(({ name }) => name).join(' – ')
  return {
    title: `${titleOf(sheet)}: ${names}${label && turn ? `, ${label}` : ''}`,
    description: sheet.details.join(' · '),
    url: label ? `${sheet.link}?after=${turn}` : sheet.link,
    image: `${sheet.link}/position.png?after=${turn}&lang=${words.language}`,
  }
}

/** The position after a turn, with the news of that turn alone. */
export function replayOf(
  { lastTurn }: GameRecord,
  now: Protocol,
  turn: number,
  words: Words,
): { steps: object; news: readonly News[]; panels: Panel[] } {
  const presenter = presenterOf(now.game.ruleset)
  const alone = { ...now.game, steps: now.game.steps.filter((step) => step.turn === turn) }
  return {
    steps: { turn, last: lastTurn },
    news: presenter.briefing({ ...now, game: alone }, words).news,
    panels: presenter.briefing(now, words).panels.filter(({ kind }) => kind !== 'hand'),
  }
}

export const sharingPages: Routes = async (app, { services }) => {
  // Always as a stranger: these are shown on other sites, to whoever is there.
  const publicRecord = (id: string): Promise<GameRecord> => readRecord(services, id, null)
  const params = gameParams

  for (const format of Object.entries(EXPORTS)) {
    const route = {
      schema: { params, querystring: downloadQuery },
      config: format[1].isDrawn ? DRAWING : {},
    }
    app.get(`/games/:id/protocol.${format[0]}`, route, (request, reply) =>
      sendProtocol(services, reply, request.params.id, format, pageWords(request), request.query),
    )
  }

  app.get(
    '/games/:id/position.png',
    { schema: { params, querystring: atTurn }, config: DRAWING },
    async (request, reply) => {
      const words = pageWords(request)
      const record = await publicRecord(request.params.id)
      const now = await record.after(turnIn(request.query.after, record))
      const board = presenterOf(now.game.ruleset)
        .briefing(now, words)
        .panels.find((panel) => panel.kind === 'board')
      const whole = layOutSheet(record.protocol, words)
      allowShowing(reply, record)
      return reply.type('image/png').send(
        await services.renderer.png({
          sheet: { ...layOutSheet(now, words), details: whole.details },
          position: { board },
        }),
      )
    },
  )

  app.get(
    '/games/:id/embed',
    { schema: { params, querystring: atTurn } },
    async (request, reply) => {
      const words = pageWords(request)
      const record = await publicRecord(request.params.id)
      const turn = turnIn(request.query.after ?? '0', record)
      const now = await record.after(turn)
      const sheet = layOutSheet(now, words)
      return sendPage(reply, 'embed', {
        title: titleOf(sheet),
        path: `/games/${record.id}/embed`,
        isEmbedded: true,
        sheet,
        ...replayOf(record, now, turn, words),
        blank: drawHtml(filledPart(sheet), words, 'pages/parts/blank'),
      })
    },
  )

  app.get(
    '/games/:id/share',
    { schema: { params, querystring: sharing } },
    async (request, reply) => {
      const words = pageWords(request)
      const { as, after, ...query } = request.query
      const record = await readRecord(services, request.params.id, request.account?.id ?? null)
      if (record.isPrivate) throw failure('forbidden', 'private-game')
      const link = record.protocol.facts.Link
      const turn = turnIn(after, record)
      const given = new URLSearchParams(
        Object.entries({ ...query, lang: words.language }).flatMap(
          ([name, value]): [string, string][] => (value ? [[name, String(value)]] : []),
        ),
      )
      const write = async (ending: string, dialect?: 'table' | 'stock'): Promise<unknown> =>
        EXPORTS[ending]?.write(
          await protocolAsAsked(services, record, query, words),
          words,
          services.renderer,
          {
            ...query,
            dialect,
          },
        )
      const texts: Record<typeof as, () => unknown> = {
        table: () => write('bbcode', 'table'),
        stock: () => write('bbcode', 'stock'),
        md: () => write('md'),
        png: () => `${link}/protocol.png?${given}`,
        svg: () => `${link}/protocol.svg?${given}`,
        link: () => `${link}?after=${turn}`,
        embed: () =>
          `<iframe src="${link}/embed?after=${turn}&amp;lang=${words.language}" width="100%" height="720" title="${record.id}"></iframe>`,
      }
      // A link and a replay take no range.
      const error =
        as === 'link' || as === 'embed' ? null : rangeError(record.protocol, request.query, words)
      return sendPage(reply.code(error ? 400 : 200), 'share', {
        title: sayOn(request)('share.title'),
        path: `/games/${record.id}`,
        error,
        sheet: layOutSheet(record.protocol, words),
        shared: error ? null : await texts[as](),
        picture:
          !error && (as === 'png' || as === 'svg') && `/games/${record.id}/protocol.${as}?${given}`,
        chosen: request.query,
        steps: { turn },
        links: [{ href: `/games/${record.id}?after=${turn}`, text: sayOn(request)('share.back') }],
      })
    },
  )
}
