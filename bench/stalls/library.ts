/** Comments, studies and imports at their limits. */
import { setTimeout as sleep } from 'node:timers/promises'
import { bodyOf } from '../support/club.js'
import type { Bench } from './measure.js'

const FILES = ['txt', 'json', 'md', 'bbcode', 'pdf', 'png']

async function comment(
  { db, host }: Bench,
  path: string,
  variation: string[],
  count: number,
): Promise<void> {
  const row = {
    game: path.slice('/games/'.length),
    accountId: host.id,
    turn: 1,
    variation,
    at: new Date(),
  }
  const text = 'A word or two on this line. '.repeat(5)
  await db.comment.createMany({ data: Array.from({ length: count }, () => ({ ...row, text })) })
}

export async function manyVariations(bench: Bench): Promise<void> {
  const players = bench.players.slice(0, 2)
  const path = await bench.start(players)
  const moves = await bench.playOut(players, path)
  await bench.measure('The first pages after a start', () => bench.page(path), 30)
  const bare = await bench.measure("A game's page", () => bench.page(path), 50)
  await comment(bench, path, moves, 200)
  await bench.measure('With 200 variations of 20 moves, first shown', () => bench.page(path))
  const full = await bench.measure('The same again', () => bench.page(path), 50)
  console.log(`That is ${(full / bare).toFixed(1)} times the bare page`)
  const files = FILES.map((ending) => `${path}/protocol.${ending}?annotated=true`)
  await bench.measurePages('200 variations', [
    ...files,
    `${path}/share?annotated=true`,
    `/api/v1${path}/comments`,
  ])
}

export async function longStudy(bench: Bench): Promise<void> {
  const { host } = bench
  const players = bench.players.slice(0, 2)
  const path = await bench.start(players)
  const moves = await bench.playOut(players, path)
  const chapter = { from: { text: await bodyOf(host.get(`${path}/protocol.txt`)) } }
  const { study } = await bodyOf(host.post('/studies', { title: 'Long', chapter }))
  for (let count = 1; count < 50; count++)
    await bodyOf(host.post(`/studies/${study.id}/chapters`, chapter))
  for (let number = 1; number <= 50; number++)
    await comment(bench, `/games/study-${study.id}-${number}`, moves, 10)
  const files = ['', '/study.txt', '/study.bbcode', '/study.pdf'].map(
    (end) => `/studies/${study.id}${end}`,
  )
  await bench.measurePages('50 chapters', files)
}

export async function largeImports(bench: Bench): Promise<void> {
  const { host } = bench
  const players = bench.players.slice(0, 2)
  const path = await bench.start(players)
  await bench.playOut(players, path)
  const text: string = await bodyOf(host.get(`${path}/protocol.txt`))
  const send = (body: string): Promise<unknown> =>
    host.post('/imports', body, { 'content-type': 'text/plain' })
  await bench.measure('An import of 950 kB', () => send(text + '{x}\n'.repeat(237_000)))
  await bench.measure('An import with 30,000 comments', () => send(text + '{xyz}\n'.repeat(30_000)))
  const { imports } = await bodyOf(host.get('/imports'))
  for (const { id } of imports)
    await bench.measurePages('Its files', [`/games/${id}`, `/games/${id}/protocol.bbcode`])
  const games = Array.from({ length: 5000 }, (_, at) => text.replace(/^Seat 1.*/m, `Seat 1: ${at}`))
  await bench.measure('A file of 5,000 games, taken', () => send(games.join('\n')))
  const upload = await bench.db.upload.findFirstOrThrow()
  await bench.measure('The first ten seconds of reading it', () => sleep(10_000))
  await bench.measurePages('Its results', [
    `/uploads/${upload.id}`,
    `/api/v1/uploads/${upload.id}`,
    '/api/v1/archive.txt',
  ])
  await bench.db.upload.deleteMany()
}
