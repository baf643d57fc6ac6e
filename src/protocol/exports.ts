/** The files that a protocol can be saved as, by their endings. */
import type { Words } from '../text/words.js'
import { protocolJson } from './json.js'
import { layOutSheet } from './lay-out-sheet.js'
import type { Protocol } from './protocol.js'
import type { Sheet } from './sheet.js'
import { writeProtocol } from './text/write.js'

export interface Export {
  readonly mediaType: string
  readonly summary: string
  write(
    protocol: Protocol,
    words: Words,
    printer: { pdf(sheet: Sheet): Promise<Buffer> },
  ): Promise<Buffer | string> | string
}

export const EXPORTS: Readonly<Record<string, Export>> = {
  pdf: {
    mediaType: 'application/pdf',
    summary: 'The blank, with its charts',
    write: (protocol, words, printer) => printer.pdf(layOutSheet(protocol, words)),
  },
  txt: { mediaType: 'text/plain; charset=utf-8', summary: 'The protocol as text', write: writeProtocol },
  json: {
    mediaType: 'application/json; charset=utf-8',
    summary: 'The protocol with the position after every turn',
    write: (protocol) => `${JSON.stringify(protocolJson(protocol))}\n`,
  },
}
