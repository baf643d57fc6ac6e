import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { useClub } from '../support/club.js'
import { keeper, serveApart } from '../support/command.js'
import { postgresUrl } from '../support/needs.js'
import { freshDatabase, scratchFolder } from '../support/scratch.js'

const club = useClub()
const newPath = () => join(scratchFolder(), 'club.jsonl.gz')
const textOf = (path) => gunzipSync(readFileSync(path)).toString()
/** Without the head and the checksum, and in no order. */
const contentsOf = (path) => textOf(path).split('\n').slice(1, -2).sort()
const succeeded = { status: 0, output: expect.any(String) }
let [backup, game] = []

function withText(change) {
  const body = change(textOf(backup).replace(/\["end".*\n/, ''))
  return `${body}${JSON.stringify(['end', createHash('sha256').update(body).digest('hex')])}\n`
}

function saved(content) {
  const path = newPath()
  writeFileSync(path, content)
  return path
}

async function anotherDatabase(onPostgres) {
  const { settings, drop } = await freshDatabase(onPostgres)
  onTestFinished(drop)
  return settings
}

beforeAll(async () => {
  const players = [await club.enrol({ name: 'Анна "\\" 🂡' }), await club.enrol()]
  await club.play(await club.game({ players, hands: null }))
  game = await club.game({ players, hands: null })
  await club.play(game, 3)
  await club.server.catchUp()
  backup = newPath()
  expect((await keeper(club.settings, 'backup', backup)).output).toContain('Backed up 2 games')
})

test('a backup is its owner’s alone, and never takes the place of a file', async () => {
  expect(statSync(backup).mode & 0o777).toBe(0o600)
  expect(await keeper(club.settings, 'backup', backup)).toEqual({
    status: 1,
    output: expect.stringContaining('exists already'),
  })
  expect((await keeper(club.settings, 'backup', '/no/such/file')).output).toContain(
    'no such file or folder',
  )
})

test.each([['another embedded database', false], ...(postgresUrl ? [['PostgreSQL', true]] : [])])(
  'it goes to %s row for row, and play goes on there',
  async (_, onPostgres) => {
    const settings = { ...(await anotherDatabase(onPostgres)), BACKUP_KEEP: '0' }
    expect(await keeper(settings, 'restore', backup)).toEqual(succeeded)
    const again = newPath()
    await keeper(settings, 'backup', again)
    expect(contentsOf(again)).toEqual(contentsOf(backup))

    const server = await serveApart(settings)
    onTestFinished(() => server.stop())
    expect((await keeper(settings, 'restore', again, '--replace')).output).toMatch(/Stop it/)
    const players = game.players.map(({ token }) => new Client(server.url, token))
    const made = await players[0].post('/games', {
      game: 'aktsioner',
      opponents: [game.players[1].name],
    })
    expect(made.body.id).toBe('3-A')
    // Taken while moves are being made.
    const during = newPath()
    const taking = keeper(settings, 'backup', during)
    const { result } = await club.play({ path: game.path, players })
    expect(['played-out', 'bankruptcy']).toContain(result.reason)
    expect(await taking).toEqual(succeeded)
    const back = await anotherDatabase(false)
    await keeper(back, 'restore', during)
    expect((await keeper(back, 'verify')).output).toContain('3 games and 0 imports: all agree')
  },
)

test('a database with players is replaced only on demand, after a backup of its own, and never in part', async () => {
  const settings = await anotherDatabase(false)
  await keeper(settings, 'restore', backup)
  expect(await keeper(settings, 'restore', backup)).toEqual({
    status: 1,
    output: expect.stringContaining('has 2 players already'),
  })
  const orphaned = saved(
    withText((text) => text.replace('{"gameId":2,"index":0', '{"gameId":9,"index":0')),
  )
  expect((await keeper(settings, 'restore', orphaned, '--replace')).output).toContain(
    'Nothing was changed',
  )
  expect((await keeper(settings, 'verify')).output).toContain('2 games and 0 imports: all agree')
  expect(await keeper(settings, 'restore', backup, '--replace')).toEqual(succeeded)
  const folder = join(settings.DATA_DIR, 'backups')
  expect(contentsOf(join(folder, readdirSync(folder).sort().at(-1)))).toEqual(contentsOf(backup))
})

test.each([
  ['cut short', () => readFileSync(backup).subarray(0, -200), 'is damaged'],
  ['cut at a line', () => gzipSync(textOf(backup).replace(/\["end".*\n/, '')), 'it is cut short'],
  [
    'with a changed name',
    () => gzipSync(textOf(backup).replace('Анна', 'Инна')),
    'checksum does not match',
  ],
  ['empty', () => '', 'is not a backup'],
  ['of another kind', () => readFileSync('README.md'), 'is not a backup'],
  ['of one endless line', () => gzipSync(Buffer.alloc(50_000_000, 'a')), 'a line is over 16 MB'],
  [
    'of a newer format',
    () => withText((text) => text.replace('backup",1,', 'backup",2,')),
    'newer Gameblank (format 2)',
  ],
  [
    'with a newer migration',
    () => withText((text) => text.replace('"migrations":[', '"migrations":["2099_x",')),
    'migration 2099_x',
  ],
])('a file %s is refused before anything is made', async (_, content, cause) => {
  const DATA_DIR = join(scratchFolder(), 'data')
  expect(await keeper({ DATA_DIR }, 'restore', saved(content()))).toEqual({
    status: 1,
    output: expect.stringContaining(cause),
  })
  expect(existsSync(DATA_DIR)).toBe(false)
})

test('a copy that was unpacked, and saved on Windows, is as good', async () => {
  const copy = saved(`\ufeff${textOf(backup).replaceAll('\n', '\r\n')}`)
  expect(await keeper({}, 'restore', '--check', copy)).toEqual({
    status: 0,
    output: expect.stringContaining('whole: 2 games'),
  })
})

test('a restored server does not think that it has taken the nightly backup', async () => {
  const path = newPath()
  await club.db.job.create({
    data: { kind: 'backup', key: 'backup:then', token: 'x', payload: {}, createdAt: club.time },
  })
  await keeper(club.settings, 'backup', path)
  expect([/"kind":"backup"/, /"kind":"seat-awaited"/].map((job) => job.test(textOf(path)))).toEqual(
    [false, true],
  )
})
