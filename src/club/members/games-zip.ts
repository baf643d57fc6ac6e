/** All of a player's games in one ZIP file, each as a PDF and as text. */
import { Readable } from 'node:stream'
import { Zip, ZipDeflate } from 'fflate'
import { startedGamesOf } from '../../play/read/lists.js'
import { protocolOf, readGame } from '../../play/read/report.js'
import { fileNameOf } from '../../protocol/file-name.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import { writeProtocol } from '../../protocol/text/write.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'

/** A game is drawn only when the one before has been taken, so a slow reader costs nothing. */
async function* zipChunks(
  services: Services,
  accountId: number,
  gameIds: readonly string[],
  words: Words,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  const add = (name: string, content: Buffer | string, mtime: Date): void => {
    const file = new ZipDeflate(name)
    file.mtime = mtime
    zip.add(file)
    file.push(Buffer.from(content), true)
  }
  for (const id of gameIds) {
    const report = await readGame(services, id, accountId)
    const protocol = protocolOf(report, services.publicUrl)
    const pdf = await services.renderer.pdf(layOutSheet(protocol, words))
    const mtime = report.endedAt ?? services.now()
    add(fileNameOf(protocol, words, 'txt'), writeProtocol(protocol), mtime)
    add(fileNameOf(protocol, words, 'pdf'), pdf, mtime)
    yield* chunks.splice(0)
  }
  zip.end()
  yield* chunks
}

export async function zipOfGames(
  services: Services,
  accountId: number,
  words: Words,
): Promise<Readable> {
  const gameIds = await startedGamesOf(services, accountId)
  return Readable.from(zipChunks(services, accountId, gameIds, words), { objectMode: false })
}
