/** All of a player's games in one ZIP file, each as a PDF and as text. */
import { PassThrough, Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import { startedGamesOf } from '../../play/read/lists.js'
import { protocolOf, readGame } from '../../play/read/report.js'
import { fileNameOf } from '../../protocol/file-name.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import { writeProtocol } from '../../protocol/text/write.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'

/** A game is drawn only when the one before has been taken, so a slow or lost reader costs nothing. */
export async function zipOfGames(
  services: Services,
  accountId: number,
  words: Words,
): Promise<Readable> {
  const ids = await startedGamesOf(services, accountId)
  const zip = new ZipFile()
  const output = zip.outputStream.pipe(new PassThrough())
  const add = (name: string, content: Buffer | string, mtime: Date): Promise<void> =>
    new Promise((taken) => {
      const file = Readable.from([Buffer.from(content)], { objectMode: false }).on('end', taken)
      zip.addReadStream(file, name, { mtime })
    })
  const fill = async (): Promise<void> => {
    for (const id of ids) {
      const report = await readGame(services, id, accountId)
      const protocol = protocolOf(report, services.publicUrl)
      const mtime = report.endedAt ?? services.now()
      await add(fileNameOf(protocol, words, 'txt'), writeProtocol(protocol), mtime)
      await add(
        fileNameOf(protocol, words, 'pdf'),
        await services.renderer.pdf(layOutSheet(protocol, words)),
        mtime,
      )
    }
    zip.end()
  }
  fill().catch((error: Error) => output.destroy(error))
  return output
}
