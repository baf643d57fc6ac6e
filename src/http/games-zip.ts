import type { FastifyReply } from 'fastify'
import { languageOf } from '../accounts/account.js'
import { zipOfGames } from '../club/members/games-zip.js'
import type { Services } from '../club/services.js'
import { wordsIn } from '../support/words.js'
import { accountOf } from './sign-in.js'

export async function sendGamesZip(services: Services, reply: FastifyReply): Promise<FastifyReply> {
  const account = accountOf(reply.request)
  const zip = await zipOfGames(services, account.id, wordsIn(languageOf(account)))
  return reply
    .type('application/zip')
    .header('cache-control', 'no-store')
    .header('content-disposition', 'attachment; filename="games.zip"')
    .send(zip)
}
