/** Public games, as an onlooker sees them. */
import { listPublicGames } from '../../play/lists.js'
import { type GameHeading, inSeatOrder, protocolOf, readGame } from '../../play/report.js'
import { EXPORTS } from '../../protocol/exports.js'
import { drawHtml } from '../../protocol/html.js'
import { layOutSheet } from '../../protocol/lay-out-sheet.js'
import { presenterOf } from '../../protocol/presenters.js'
import type { Words } from '../../text/words.js'
import { gameParams, type Routes } from '../routes.js'
import { pageWords, sendPage } from './page.js'

const titleOf = (game: GameHeading, words: Words): string => `${words.say(`${game.ruleset}.name`)} ${game.id}`

function lineAbout(game: GameHeading, words: Words): string {
  const names = inSeatOrder(game).map(({ name }) => name)
  return `${names.join(' – ')}: ${words.say('page.status', { status: game.status })}`
}

export const gamePages: Routes = async (app, { services }) => {
  app.get('/', async (request, reply) => {
    const words = pageWords(request)
    const { games } = await listPublicGames(services, null, { limit: 20, startedOnly: true })
    return sendPage(reply, 'home', words, {
      title: words.say('page.club'),
      games: games.map((game) => ({ id: game.id, title: titleOf(game, words), line: lineAbout(game, words) })),
    })
  })

  app.get('/games/:id', { schema: { params: gameParams } }, async (request, reply) => {
    const words = pageWords(request)
    const game = await readGame(services, request.params.id, null)
    const title = titleOf(game, words)
    if (!game.seen) return sendPage(reply, 'message', words, { title, text: lineAbout(game, words) })
    const protocol = protocolOf(game, services.publicUrl)
    const sheet = layOutSheet(protocol, words)
    return sendPage(reply, 'game', words, {
      ...presenterOf(game.ruleset).briefing(protocol, words),
      title,
      sheet,
      blank: drawHtml(sheet, words),
      endings: Object.keys(EXPORTS),
    })
  })
}
