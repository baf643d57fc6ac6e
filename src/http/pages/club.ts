/** The home page, the rules and the archive. */

import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { unconfirmedAddress } from '../../accounts/address.js'
import { BOT_LEVELS, botName } from '../../accounts/bots.js'
import { plainLine } from '../../accounts/fields.js'
import { isSignUpClosed } from '../../accounts/keepers.js'
import { listImports } from '../../club/study/imports.js'
import { listTournaments } from '../../club/tournaments/tournament.js'
import { gamesEndedSince, listPublicGames, openGamesOf } from '../../play/read/lists.js'
import { threadField } from '../../play/talk/threads.js'
import { optional } from '../../protocol/excerpt.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { drawHtml } from '../../protocol/render/html.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import { readProtocol } from '../../protocol/text/read.js'
import { DEFAULT_RULESET, RULESET_IDS, RULESETS } from '../../rules/catalogue.js'
import { packagePath } from '../../support/package-root.js'
import { cursorQuery, type Routes } from '../routes.js'
import { enteredIn, type Field, refilled } from './forms.js'
import { importLines, linesOf } from './game-lines.js'
import { pageWords, sayOn, sendPage } from './page.js'
import { tournamentLines } from './tournaments.js'

const PAGE_SIZE = 20
const FORMATS = [
  ...new Set(
    RULESETS.flatMap(({ presets }) =>
      presets.flatMap(
        (options) => z.object({ format: z.string() }).safeParse(options).data?.format ?? [],
      ),
    ),
  ),
].sort()

const filters = cursorQuery.extend({
  player: optional(plainLine(40)),
  game: optional(z.enum(RULESET_IDS)),
  format: optional(z.enum(FORMATS)),
  forum: optional(threadField),
  from: optional(z.iso.date()),
  to: optional(z.iso.date()),
})

export const clubPages: Routes = async (app, { services }) => {
  const sample = readProtocol(readFileSync(packagePath('templates/sample-game.txt')))

  app.get('/', async (request, reply) => {
    const { account } = request
    const words = pageWords(request)
    const say = sayOn(request)
    const own = linesOf(account ? await openGamesOf(services, account.id, 100) : [], request)
    const others = async (filter: object): Promise<ReturnType<typeof linesOf>> =>
      linesOf(
        (
          await listPublicGames(services, account?.id ?? null, { limit: 10, ...filter })
        ).games.filter(({ reader }) => !reader),
        request,
      )
    const lists = {
      awaiting: own.filter(({ needsReader }) => needsReader),
      waiting: own.filter(({ needsReader }) => !needsReader),
      tournaments: tournamentLines(
        (
          await listTournaments(services, {
            limit: 10,
            ...(account ? { playerId: account.id } : { status: 'entry' }),
          })
        ).tournaments,
        request,
      ),
      offers: await others({ open: true }),
      ended: linesOf(
        account ? await gamesEndedSince(services, account.id, new Date(0), 5) : [],
        request,
      ),
      latest: await others({ startedOnly: true }),
    }
    const pending = account && unconfirmedAddress(account)
    const sheet = account ? null : layOutSheet(sample, words)
    return sendPage(reply, 'home', {
      title: say(account ? 'home.mine' : 'club'),
      done:
        enteredIn(request.query).done === 'password' ? say('settings.password.done') : undefined,
      warnings: [
        ...(pending ? [say('unconfirmed', { email: pending })] : []),
        ...(account?.mailRefusedAt ? [say('home.refused')] : []),
      ],
      lists,
      isSignUpOpen: !account && !(await isSignUpClosed(services)),
      bots: BOT_LEVELS.map((level) => ({ level, name: botName(level) })),
      game: DEFAULT_RULESET,
      key: randomUUID(),
      sheet,
      blank: sheet && drawHtml(sheet, words, 'pages/parts/blank'),
    })
  })

  app.get('/rules', (_, reply) => reply.redirect(`/rules/${DEFAULT_RULESET}`, 303))
  for (const id of RULESET_IDS) {
    app.get(`/rules/${id}`, (request, reply) => {
      const words = pageWords(request)
      const linesIn = (key: string): string[] => words.sayUnchecked(`${id}.${key}`).split('\n')
      return sendPage(reply, 'rules', {
        title: sayOn(request)('rules.title', { game: words.say(`${id}.name`) }),
        id,
        games: RULESET_IDS.map((each) => ({ id: each, name: words.say(`${each}.name`) })),
        about: words.say(`${id}.about`),
        sections: ['rules', 'fine-points', 'by-letter'].map((key) => ({
          key,
          lines: linesIn(key),
        })),
        panels: presenterOf(id).reference(words),
      })
    })
  }

  app.get('/archive', { schema: { querystring: filters } }, async (request, reply) => {
    const words = pageWords(request)
    const say = sayOn(request)
    const { games, next } = await listPublicGames(services, request.account?.id ?? null, {
      ...request.query,
      ...(request.query.forum ? { startedOnly: true } : { status: 'finished' }),
      limit: PAGE_SIZE,
    })
    const { forum, cursor } = request.query
    const imported =
      forum && !cursor ? (await listImports(services, { forum, limit: PAGE_SIZE })).imports : []
    const any = { value: '', label: say('archive.any') }
    const fields: Field[] = [
      { name: 'player', type: 'text' },
      {
        name: 'game',
        type: 'select',
        options: [
          any,
          ...RULESET_IDS.map((value) => ({ value, label: words.say(`${value}.name`) })),
        ],
      },
      {
        name: 'format',
        type: 'select',
        options: [any, ...FORMATS.map((value) => ({ value, label: value.replace('x', ' × ') }))],
      },
      { name: 'from', type: 'date' },
      { name: 'to', type: 'date' },
      { name: 'forum', type: 'text' },
    ]
    const chosen = Object.fromEntries(
      Object.entries(request.query).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    )
    return sendPage(reply, 'archive', {
      title: say('archive.title'),
      fields: refilled(fields, chosen).map((field) => ({ ...field, isOptional: true })),
      games: [...importLines(imported, request), ...linesOf(games, request)],
      more: next && `?${new URLSearchParams({ ...chosen, cursor: next })}`,
    })
  })
}
