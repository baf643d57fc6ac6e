/** Keeps each game's entry in the archive, and the explorer's tallies, true to the game. */
import { z } from 'zod'
import { asJson, type InTransaction } from '../../db/database.js'
import { type ArchiveEntry, Prisma, type Tally } from '../../db/generated/client.js'
import type { Handlers } from '../../db/jobs.js'
import { lockArchive } from '../../db/locks.js'
import { addToTallies } from '../../db/raw-queries.js'
import { transaction } from '../../db/transaction.js'
import { parseGameId } from '../../play/game-id.js'
import { findResults } from '../../play/read/results.js'
import { unique } from '../../protocol/lists.js'
import type { Protocol } from '../../protocol/protocol.js'
import { readDate } from '../../protocol/sheet/lay-out-sheet.js'
import { isStandingMove } from '../../rules/step.js'
import type { Services } from '../services.js'
import { commentsOn } from '../study/comments.js'
import { findRecord, type GameRecord } from '../study/records.js'
import { queueForArchive } from './queue.js'
import { openingOf, TOPICS, talliesOf } from './tallies.js'
import { shortHash, TERMS, termsOf } from './terms.js'

type Within = InTransaction<Services>

const talliedSchema = z.array(z.tuple([z.string(), z.string(), z.number()]))
const COUNTED = { not: Prisma.AnyNull }

/** An old game may give its day as 17.03.1998, or only its year. */
function dayIn(text = ''): Date | null {
  const [, day = '', month = '', year] = /(\d\d?)[./](\d\d?)[./](\d{4})/.exec(text) ?? []
  const dotted = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  const bareYear = /\b(?:19|20)\d\d\b/.exec(text)?.[0]
  return readDate(text) ?? readDate(dotted) ?? readDate(`${bareYear}-01-01`)
}

function endOf({ facts }: Protocol): Date {
  const days = [facts.Finished, facts.Started, facts.Imported].map((text) => dayIn(text))
  return days.find((day) => day && day.getTime() > 0) ?? new Date(0)
}

const fingerprintOf = ({ game }: Protocol): string =>
  shortHash(game.ruleset, ...game.steps.filter(isStandingMove).map(({ text }) => text))

async function takeOut(services: Within, entry: ArchiveEntry): Promise<void> {
  const { db } = services
  await db.archiveEntry.delete({ where: { id: entry.id } })
  if (entry.tallied === null) return
  const changes = talliedSchema.parse(entry.tallied).map(([topic, item, points]): Tally => {
    return { topic, item, games: -1, points: -points }
  })
  await addToTallies(db, changes)
  const where = { fingerprint: entry.fingerprint, tallied: { equals: Prisma.AnyNull } }
  const copy = await db.archiveEntry.findFirst({ where })
  if (copy) await queueForArchive(services, [copy.game])
}

async function accountsIn({ db }: Within, id: string): Promise<number[]> {
  const key = parseGameId(id)
  const [result] = key ? await findResults(db, key) : []
  return result?.players.map(({ accountId }) => accountId) ?? []
}

async function putIn(
  services: Within,
  record: GameRecord,
  old: ArchiveEntry | null,
): Promise<void> {
  const { db } = services
  const { id: game, protocol, owner } = record
  const fingerprint = fingerprintOf(protocol)
  const isTallied = old !== null && old.tallied !== null
  // Two games that were both played here are two games, however alike.
  const isCopy =
    !isTallied &&
    owner &&
    (await db.archiveEntry.count({ where: { fingerprint, tallied: COUNTED } })) > 0
  const opening = isCopy ? [] : openingOf(protocol.game)
  const comments = await commentsOn(services, record)
  const terms = unique([
    ...termsOf(
      protocol,
      await accountsIn(services, game),
      comments.map(({ text }) => text),
    ),
    ...opening.map(({ position, play }) => TERMS.opening(TOPICS.play(position, play))),
    ...opening.map(({ position, move }) => TERMS.opening(TOPICS.move(position, move))),
  ])
  const tallies = isTallied ? [] : talliesOf(protocol.game, opening)
  const isCounted = tallies.length > 0
  if (isCounted) await addToTallies(db, tallies)
  const tallied = isCounted
    ? asJson(tallies.map(({ topic, item, points }) => [topic, item, points]))
    : undefined
  const columns = { terms, tallied, fingerprint, endedAt: endOf(protocol) }
  await db.archiveEntry.upsert({ where: { game }, create: { game, ...columns }, update: columns })
}

async function fileGame(services: Within, game: string): Promise<void> {
  await lockArchive(services.db)
  const old = await services.db.archiveEntry.findUnique({ where: { game } })
  // It is read as by a stranger, so a private game is not found.
  const record = await findRecord(services, game, null)
  const belongs = record && !record.chapter && (record.owner || record.protocol.game.result)
  if (belongs) await putIn(services, record, old)
  else if (old) await takeOut(services, old)
}

export const archiveHandlers = (services: Services): Handlers<'archive-changed'> => ({
  async 'archive-changed'({ payload }) {
    await transaction(services.db, (db) => fileGame({ ...services, db }, payload.game))
    return 'done'
  },
})
