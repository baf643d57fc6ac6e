/** Parts a reply to a notice of several games by the lines that begin with a game's id. */
import { parseGameId, printGameId } from '../../../play/game-id.js'

const WORD_BEFORE = /(?:(?:в )?парти\p{L}+ |(?:in )?game )?(?:№ ?)?/u
/** A dash before a stroke is the move's own first part. */
const MARK_AFTER = /[:.,]? *(?:[—–] (?! *\/))?/u
const HEADING = new RegExp(
  `^${WORD_BEFORE.source}(\\d{1,9}-\\p{L})(?![\\p{L}\\d])${MARK_AFTER.source}(.*)`,
  'iu',
)

export interface GameSections {
  /** The lines above the first game. */
  readonly opening: readonly string[]
  readonly linesByGame: ReadonlyMap<string, readonly string[]>
}

export function headingIn(line: string): { id: string; rest: string } | null {
  const [, written = '', rest = ''] = HEADING.exec(line) ?? []
  const key = parseGameId(written)
  return key && { id: printGameId(key), rest }
}

/** Gives `null` if a line begins with a game that is not among `games`, since a slip is likely. */
export function sectionsIn(
  lines: readonly string[],
  games: readonly string[],
): GameSections | null {
  const opening: string[] = []
  const linesByGame = new Map<string, string[]>()
  let section = opening
  for (const line of lines) {
    const heading = headingIn(line)
    if (heading && !games.includes(heading.id)) return null
    if (heading) {
      section = linesByGame.get(heading.id) ?? []
      linesByGame.set(heading.id, section)
    }
    section.push(heading?.rest ?? line)
  }
  return { opening, linesByGame }
}
