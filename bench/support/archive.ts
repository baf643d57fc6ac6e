/** A database of a given size: one game is really played, and then copied in SQL for other players. */
import type pg from 'pg'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { enrolMembers, itemAt, type Member } from '../../scripts/support/members.js'
import { archiveHandlers } from '../../src/club/archive/entries.js'
import type { Services } from '../../src/club/services.js'
import { openDatabase } from '../../src/db/database.js'
import type { Job } from '../../src/db/jobs.js'
import { column } from '../../src/db/sql.js'
import { fairDealer, type PlayContext } from '../../src/play/context.js'
import { readGame } from '../../src/play/read/report.js'
import { createGame } from '../../src/play/setup/create-game.js'
import { acceptInvitation } from '../../src/play/setup/invitations.js'
import { submitMove } from '../../src/play/turns/moves.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { sealOf } from '../../src/rules/chance.js'
import { DEFAULT_TIME_CONTROL } from '../../src/rules/time-control.js'

const GAMES_A_PLAYER = 20
/** The first player is in one game of so many, so that their own list grows with the archive. */
const REGULAR_EVERY = 100
/** So many games share a word in their comments. */
const GAMES_A_WORD = 10
const [FINISHED, JUST_STARTED] = [1, 2]

export interface Request {
  readonly path: string
  readonly token?: string
  readonly body?: string
}

export interface Archive {
  readonly url: string
  readonly regular: Member
  /** Has about as many games in an archive of any size. */
  readonly newcomer: Member
  /** Starts so many more games, and gives the moves of each. */
  start(count: number): Promise<Request[][]>
  close(): Promise<void>
}

/** Both have the same deal. Gives the finished one's moves, each with its player: 0 or 1. */
async function playOriginals(
  context: PlayContext,
  host: Member,
  guest: Member,
): Promise<[number, string][]> {
  const author = await context.db.account.findUniqueOrThrow({ where: { id: host.id } })
  const terms = {
    rules: aktsioner,
    options: aktsioner.schemas.options.parse({}),
    timeControl: DEFAULT_TIME_CONTROL,
  }
  for (const number of [FINISHED, JUST_STARTED]) {
    await createGame(context, author, {
      ...terms,
      opponents: [guest.name],
      isPrivate: false,
      isCasual: true,
    })
    await acceptInvitation(context, guest.id, `${number}-A`)
  }
  const moves: [number, string][] = []
  for (let game = await readGame(context, '1-A', null); game.status === 'running'; ) {
    const side = game.players.findIndex(({ isAwaited }) => isAwaited)
    const { id } = side === 0 ? host : guest
    const move = greedyMove(
      aktsioner.schemas.view.parse((await readGame(context, '1-A', id)).seen?.view),
    )
    moves.push([side, JSON.stringify({ turn: game.turn, move })])
    game = (await submitMove(context, id, '1-A', { turn: game.turn, move })).report
  }
  await context.db.job.deleteMany()
  return moves
}

/** Gives each copy's number and its two players' ids. */
async function copy(
  pool: pg.Pool,
  original: number,
  count: number,
  members: readonly Member[],
): Promise<number[][]> {
  const [last = 0] = await column<number>(pool, 'SELECT max(id) FROM "Game"')
  const [first, pairs] = [itemAt(members, 0).id, members.length / 2]
  const host = `CASE WHEN n % ${REGULAR_EVERY} = 0 THEN ${first} ELSE ${first} + 2 * (n % ${pairs}) END`
  const guest = `${first} + 1 + 2 * ((n + n / ${pairs}) % ${pairs})`
  const accountId = `CASE WHEN "accountId" = ${first} THEN ${host} ELSE ${guest} END`
  const numbers = `generate_series(${last + 1}, ${last + count}) n`
  const tables: [string, string, Record<string, string>][] = [
    ['GameSet', 'number', { creatorId: host }],
    ['Invitation', 'setNumber', { accountId }],
    ['Game', 'id', { setNumber: 'n' }],
    ['Player', 'gameId', { accountId }],
    ['GameEvent', 'gameId', {}],
  ]
  for (const [table, key, changes] of tables) {
    const { fields } = await pool.query(`SELECT * FROM "${table}" LIMIT 0`)
    const values = fields.map(({ name }) => (name === key ? 'n' : (changes[name] ?? `"${name}"`)))
    await pool.query(`
      INSERT INTO "${table}" SELECT ${values.join(', ')}
      FROM "${table}", ${numbers} WHERE "${key}" = ${original} ORDER BY n`)
  }
  await pool.query(`SELECT setval('"Game_id_seq"', $1), setval('"GameSet_number_seq"', $1)`, [
    last + count,
  ])
  return column<number[]>(pool, `SELECT ARRAY[n, ${host}, ${guest}] FROM ${numbers}`)
}

/** The one played game is filed as any other, and its entry is then copied for each of its copies. */
async function fileCopies(context: PlayContext, pool: pg.Pool): Promise<void> {
  // Filing a played game needs only the database and the site's address.
  const handlers = archiveHandlers({ ...context, publicUrl: '' } as Services)
  await handlers['archive-changed']({ payload: { game: '1-A' } } as Job<'archive-changed'>)
  await pool.query(`
    INSERT INTO "ArchiveEntry" (game, "endedAt", terms, fingerprint)
    SELECT g."setNumber" || '-A', g."endedAt",
      ARRAY(SELECT term FROM unnest(own.terms) term WHERE term NOT LIKE 'account:%') ||
      ARRAY(SELECT 'account:' || "accountId" || ':' FROM "Player" WHERE "gameId" = g.id) ||
      ('word:w' || g.id / ${GAMES_A_WORD}), g.id
    FROM "Game" g, "ArchiveEntry" own WHERE g.id > ${JUST_STARTED}`)
  // Each game leaves the others within a few moves, and so adds positions of its own.
  await pool.query(`
    INSERT INTO "Tally" SELECT md5(id || ' ' || n), 'move', 1, 1 FROM "Game", generate_series(1, 8) n`)
}

/** Only the number of rows matters here, and really rating a million games takes too long. */
async function fillRatings(pool: pg.Pool): Promise<void> {
  await pool.query(`
    INSERT INTO "RatingChange" ("gameId", "accountId", ruleset, game, at, mu, sigma, games)
    SELECT id, "accountId", 'aktsioner', "setNumber" || '-A', "endedAt", 25, 5,
      row_number() OVER (PARTITION BY "accountId" ORDER BY id)
    FROM "Game" JOIN "Player" ON "gameId" = id WHERE "endedAt" IS NOT NULL`)
  await pool.query(`
    INSERT INTO "Rating" ("accountId", ruleset, points, games, "isSettled")
    SELECT "accountId", 'aktsioner', 1000 + "accountId" % 997, count(*), true
    FROM "RatingChange" GROUP BY 1`)
}

export async function buildArchive(url: string, games: number): Promise<Archive> {
  const { db, pool, close } = await openDatabase({ databaseUrl: url, dataDir: '' })
  const context = {
    db,
    now: () => new Date(),
    limitsRate: false,
    dealer: { ...fairDealer, newSeed: () => sealOf('benchmark') },
  }
  const members = await enrolMembers(db, games / GAMES_A_PLAYER)
  const regular = itemAt(members, 0)
  const moves = await playOriginals(context, regular, itemAt(members, 1))
  await copy(pool, FINISHED, games, members)
  await pool.query(
    `UPDATE "Game" SET "endedAt" = "endedAt" - (${games + 2} - id) * interval '1 minute'`,
  )
  await fileCopies(context, pool)
  await fillRatings(pool)
  await pool.query('VACUUM ANALYZE')
  await pool.query('CHECKPOINT')
  const start = async (count: number): Promise<Request[][]> =>
    (await copy(pool, JUST_STARTED, count, members)).map(([number, ...ids]) =>
      moves.map(([side, body]) => ({
        path: `/api/v1/games/${number}-A/moves`,
        token: itemAt(members, itemAt(ids, side) - regular.id).token,
        body,
      })),
    )
  return { url, regular, newcomer: itemAt(members, 321), start, close }
}
