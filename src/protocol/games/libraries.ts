import { openings } from './aktsioner/openings.js'
import { positionForm } from './aktsioner/position-form.js'
import type { Library } from './library.js'
import { stockLibrary } from './stocks/library.js'

// Only Aktsioner has old games on paper and on a site of its own.
export { readPaperBlank } from './aktsioner/paper/index.js'
export { readSiteGame, splitSiteReport } from './aktsioner/site/index.js'

const LIBRARIES: Readonly<Record<string, Library>> = {
  aktsioner: { ...stockLibrary, openings, positionForm },
  broker: stockLibrary,
}

export const libraryOf = (ruleset: string): Library | undefined => LIBRARIES[ruleset]
