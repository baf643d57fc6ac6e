/** The files that a protocol can be saved as, by their endings. */
import { setImmediate } from 'node:timers/promises'
import { SetupError } from '../support/failure.js'
import type { Words } from '../support/words.js'
import {
  cutProtocol,
  type Excerpt,
  layOutExcerpt,
  rangeFault,
  startOfExcerpt,
  writeExcerpt,
} from './excerpt.js'
import { protocolJson } from './json.js'
import type { Protocol } from './protocol.js'
import { writeBbcode } from './render/forum/bbcode.js'
import { writeMarkdown } from './render/forum/markdown.js'
import type { Renderer } from './render/render-pool.js'
import type { Sheet } from './sheet/sheet.js'

type Content = Promise<Buffer | string> | Buffer | string

export interface Export {
  readonly mediaType: string
  readonly summary: string
  /** Made to be shown to others, and so always from an onlooker's view. */
  readonly isForForums?: boolean
  /** Takes time, and has a rate limit of its own. */
  readonly isDrawn?: boolean
  write(protocol: Protocol, words: Words, renderer: Renderer, excerpt: Excerpt): Content
}

/** This serves the commands. The server asks `rangeFault` first, to answer in its own form. */
function checkRange(protocol: Protocol, excerpt: Excerpt, words: Words): void {
  const fault = rangeFault(protocol, excerpt)
  if (fault) throw new SetupError(words.explain(fault))
}

/** Makes an export that lists the excerpt's turns. */
function fromTurns(write: (protocol: Protocol, excerpt: Excerpt) => Content): Export['write'] {
  return (protocol, words, _renderer, excerpt) => {
    checkRange(protocol, excerpt, words)
    return write(protocol, excerpt)
  }
}

function writeJson(protocol: Protocol, excerpt: Excerpt): string {
  const { start } = startOfExcerpt(protocol, excerpt)
  return `${JSON.stringify(protocolJson(cutProtocol(protocol, excerpt), start))}\n`
}

type SheetWriter = (sheet: Sheet, renderer: Renderer, words: Words, excerpt: Excerpt) => Content

/** Makes an export that draws the excerpt's blank. */
function fromSheet(write: SheetWriter): Export['write'] {
  return async (protocol, words, renderer, excerpt) => {
    checkRange(protocol, excerpt, words)
    // Each step is long for a long game, so other requests are served between them.
    await setImmediate()
    const sheet = layOutExcerpt(protocol, words, excerpt)
    await setImmediate()
    return write(sheet, renderer, words, excerpt)
  }
}

export const EXPORTS: Readonly<Record<string, Export>> = {
  pdf: {
    mediaType: 'application/pdf',
    summary: 'The blank, with its charts',
    isDrawn: true,
    write: fromSheet((sheet, renderer) => renderer.pdf(sheet)),
  },
  txt: {
    mediaType: 'text/plain; charset=utf-8',
    summary: 'The protocol as text',
    write: fromTurns(writeExcerpt),
  },
  json: {
    mediaType: 'application/json; charset=utf-8',
    summary: 'The protocol with the position after every turn',
    write: fromTurns(writeJson),
  },
  png: {
    mediaType: 'image/png',
    summary: 'The blank as a picture',
    isForForums: true,
    isDrawn: true,
    write: fromSheet((sheet, renderer) => renderer.png({ sheet })),
  },
  svg: {
    mediaType: 'image/svg+xml',
    summary: 'The blank as a vector picture',
    isForForums: true,
    isDrawn: true,
    write: fromSheet((sheet, renderer) => renderer.svg({ sheet })),
  },
  md: {
    mediaType: 'text/markdown; charset=utf-8',
    summary: 'The blank in Markdown',
    isForForums: true,
    write: fromSheet((sheet, _, words) => writeMarkdown(sheet, words)),
  },
  bbcode: {
    mediaType: 'text/plain; charset=utf-8',
    summary: 'The blank in BBCode',
    isForForums: true,
    write: fromSheet((sheet, _, words, excerpt) => writeBbcode(sheet, words, excerpt)),
  },
}
