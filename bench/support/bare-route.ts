/**
 * What moves are compared with, in a process of its own: Fastify and pg read a row, insert two
 * and update one in a transaction.
 */
import Fastify from 'fastify'
import pg from 'pg'
import { inTransaction } from '../../src/db/sql.js'

const pool = new pg.Pool({ connectionString: process.argv[2], max: 10 })
await pool.query(`
  CREATE TABLE bare_game AS SELECT n || '-A' AS id, 0 AS turn FROM generate_series(1, 200000) n;
  ALTER TABLE bare_game ADD PRIMARY KEY (id);
  CREATE TABLE bare_move (game text, turn int, move jsonb, PRIMARY KEY (game, turn));
  CREATE TABLE bare_job (id bigserial PRIMARY KEY, payload jsonb)`)

const app = Fastify()
app.post<{ Params: { id: string } }>('/api/v1/games/:id/moves', ({ params: { id }, body }) =>
  inTransaction(pool, async (client) => {
    const { rows } = await client.query('SELECT turn FROM bare_game WHERE id = $1 FOR UPDATE', [id])
    const [{ turn }] = rows
    await client.query('INSERT INTO bare_move VALUES ($1, $2, $3)', [id, turn, body])
    await client.query('INSERT INTO bare_job (payload) VALUES ($1)', [{ id, turn }])
    await client.query('UPDATE bare_game SET turn = turn + 1 WHERE id = $1', [id])
    return { id, turn }
  }),
)
process.on('disconnect', () => process.exit())
const url = await app.listen({ host: '127.0.0.1', port: 0 })
process.send?.(url)
