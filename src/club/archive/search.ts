/** Finding games in the archive, whether they were played here or imported. */
import { z } from 'zod'
import { plainLine } from '../../accounts/fields.js'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { printGameId } from '../../play/game-id.js'
import { playersCalled, publicGamesAmong } from '../../play/read/lists.js'
import type { GameHeading } from '../../play/read/report.js'
import { threadField, threadKeyOf } from '../../play/talk/threads.js'
import { optional } from '../../protocol/excerpt.js'
import { libraryOf } from '../../protocol/games/libraries.js'
import { HAPPENINGS } from '../../protocol/games/library.js'
import { unique } from '../../protocol/lists.js'
import { writeProtocol } from '../../protocol/text/write.js'
import { RULESET_IDS, RULESETS } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import { DAY } from '../../support/time.js'
import type { Services } from '../services.js'
import { type ImportHeading, importsAmong } from '../study/imports.js'
import { importIdOf } from '../study/record-ids.js'
import { findRecord } from '../study/records.js'
import { formatIn, OUTCOMES, RESULTS, TERMS } from './terms.js'

/** Counting stops here, so that a search costs the same in an archive of any size. */
export const MOST_COUNTED = 1000
export const MOST_IN_A_FILE = 5000

export const FORMATS = unique(
  RULESETS.flatMap(({ presets }) => presets.flatMap((each) => formatIn(each) ?? [])),
).sort()
export const CARDS = unique(RULESET_IDS.flatMap((id) => libraryOf(id)?.openings?.cards ?? []))

export const searchSchema = z.object({
  player: optional(plainLine(60)).describe(
    "A member's name or a part of it; in an import, a whole word of a name.",
  ),
  outcome: optional(z.enum(OUTCOMES)).describe('Of that player.'),
  event: optional(plainLine(100)),
  words: optional(plainLine(100)).describe('All must stand in its comments, in any form.'),
  game: optional(z.enum(RULESET_IDS)),
  format: optional(z.enum(FORMATS)),
  origin: optional(z.enum(['club', 'import'])),
  result: optional(z.enum(RESULTS)).describe('`first` and `other` say which seat won.'),
  happening: optional(z.enum(HAPPENINGS)),
  card: optional(z.enum(CARDS)).describe('A card that was played, without its colour.'),
  round: optional(z.coerce.number().int().min(1).max(99)).describe(
    'In which that card was played.',
  ),
  opening: optional(plainLine(20)).describe('A key from the explorer.'),
  forum: optional(threadField),
  from: optional(z.iso.date()).describe('The first day, by UTC, on which it may have ended.'),
  to: optional(z.iso.date()),
})
export type Search = Partial<z.infer<typeof searchSchema>>

function termsAsked(search: Search): string[] {
  const { game, format, origin, result, happening, card, round, opening } = search
  if (search.outcome && !search.player) throw failure('invalid', 'outcome-of-whom')
  if (round && !card) throw failure('invalid', 'round-of-what')
  const words = [...TERMS.event(search.event ?? ''), ...TERMS.words(search.words ?? '')]
  if (words.length === 0 && (search.event || search.words)) throw failure('invalid', 'no-words')
  const terms = [
    game && TERMS.game(game),
    format && TERMS.format(format),
    origin && TERMS.origin(origin),
    result && TERMS.result(result),
    happening && TERMS.happening(happening),
    card && TERMS.card(card, round),
    opening && TERMS.opening(opening),
  ]
  return [...terms.flatMap((term) => term || []), ...words]
}

async function idsInThread({ db }: Context, forum: string): Promise<string[]> {
  const query = { where: { forumKey: threadKeyOf(forum) }, take: MOST_IN_A_FILE }
  const games = await db.game.findMany({ ...query, select: { setNumber: true, letter: true } })
  const imports = await db.import.findMany({ ...query, select: { number: true } })
  return [...games.map(printGameId), ...imports.map(({ number }) => importIdOf(number))]
}

async function conditionsOf(
  context: Context,
  search: Search,
): Promise<Prisma.ArchiveEntryWhereInput[]> {
  const { player, outcome, forum, from, to } = search
  const terms = termsAsked(search)
  const conditions: Prisma.ArchiveEntryWhereInput[] = []
  if (terms.length > 0) conditions.push({ terms: { hasEvery: terms } })
  if (player) {
    const members = await playersCalled(context.db, player)
    const hasSome = [
      TERMS.name(player, outcome),
      ...members.map((id) => TERMS.account(id, outcome)),
    ]
    conditions.push({ terms: { hasSome } })
  }
  if (forum) conditions.push({ game: { in: await idsInThread(context, forum) } })
  if (from) conditions.push({ endedAt: { gte: new Date(from) } })
  if (to) conditions.push({ endedAt: { lt: new Date(Date.parse(to) + DAY) } })
  return conditions
}

function beforeCursor(cursor: string | undefined): Prisma.ArchiveEntryWhereInput[] {
  if (cursor === undefined) return []
  const [, time, id] = /^(\d{1,15})\.(\d{1,9})$/.exec(cursor) ?? []
  if (!id) throw failure('invalid', 'bad-cursor')
  const endedAt = new Date(Number(time))
  return [
    { endedAt: { lte: endedAt }, OR: [{ endedAt: { lt: endedAt } }, { id: { lt: Number(id) } }] },
  ]
}

function latestEntries(
  { db }: Context,
  conditions: Prisma.ArchiveEntryWhereInput[],
  take: number | undefined,
): Promise<{ id: number; game: string; endedAt: Date }[]> {
  return db.archiveEntry.findMany({
    where: { AND: conditions },
    select: { id: true, game: true, endedAt: true },
    orderBy: [{ endedAt: 'desc' }, { id: 'desc' }],
    take,
  })
}

export type Found = { readonly endedAt: Date } & (
  | { readonly played: GameHeading }
  | { readonly imported: ImportHeading }
)

export interface SearchPage {
  readonly found: Found[]
  /** One more than `MOST_COUNTED` stands for any greater number. */
  readonly count: number
  readonly next: string | null
}

/** The latest to end come first. */
export async function searchArchive(
  context: Context,
  readerId: number | null,
  search: Search,
  { limit, cursor }: { readonly limit: number; readonly cursor?: string | undefined },
): Promise<SearchPage> {
  const conditions = await conditionsOf(context, search)
  const count = await context.db.archiveEntry.count({
    where: { AND: conditions },
    take: MOST_COUNTED + 1,
  })
  // With a limit, PostgreSQL walks the whole archive by date in search of a few rare games.
  const take = count > MOST_COUNTED ? limit + 1 : undefined
  const entries = await latestEntries(context, [...conditions, ...beforeCursor(cursor)], take)
  const shown = entries.slice(0, limit)
  const ids = shown.map(({ game }) => game)
  const games = await publicGamesAmong(context, ids, readerId)
  const imports = await importsAmong(context, ids)
  const found = shown.flatMap(({ game, endedAt }): Found[] => {
    const played = games.find(({ id }) => id === game)
    const imported = imports.find(({ id }) => id === game)
    if (played) return [{ endedAt, played }]
    return imported ? [{ endedAt, imported }] : []
  })
  const last = entries.length > limit ? shown.at(-1) : undefined
  return { found, count, next: last ? `${last.endedAt.getTime()}.${last.id}` : null }
}

async function* protocolsOf(services: Services, ids: readonly string[]): AsyncGenerator<string> {
  for (const id of ids) {
    const record = await findRecord(services, id, null)
    if (record) yield `${writeProtocol(record.protocol)}\n`
  }
}

/** One text, which can be imported again. A game is read only when the one before has been taken. */
export async function textOfFound(
  services: Services,
  search: Search,
): Promise<AsyncGenerator<string>> {
  const entries = await latestEntries(
    services,
    await conditionsOf(services, search),
    MOST_IN_A_FILE + 1,
  )
  if (entries.length > MOST_IN_A_FILE)
    throw failure('invalid', 'too-many-found', { count: MOST_IN_A_FILE })
  return protocolsOf(
    services,
    entries.map(({ game }) => game),
  )
}
