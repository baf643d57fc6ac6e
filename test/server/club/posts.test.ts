import { expect, test } from 'vitest'
import { useClub } from '../../support/club.js'
import { SiteClient } from '../../support/site.js'

const club = useClub()

test('a match that is too long for a post is cut between games, with a button for each', async () => {
  const { players } = await club.game({ hands: null, sets: 2 })
  for (const letter of 'ABCD') await club.play({ path: `/games/1-${letter}`, players })
  const site = new SiteClient(club)
  const path = '/sets/1/protocol.bbcode'
  const whole = await site.get(`/api/v1${path}`)
  const count = Number(whole.headers.get('x-part-count'))
  expect(Buffer.byteLength(whole.html)).toBeGreaterThan(65_535)

  const { html, text } = await site.get('/sets/1')
  const links = html.match(/\/sets[^"]+part=\d/g).map((link) => link.replace('&amp;', '&'))
  expect(links).toHaveLength(count)
  expect(text).toContain(`BBCode with a table: post ${count} of ${count} BBCode for any forum`)
  const posts = await Promise.all(links.map(async (link) => (await site.get(link)).html))
  expect(posts.join('\n')).toBe(whole.html)
  for (const post of posts) {
    expect(Buffer.byteLength(post)).toBeLessThanOrEqual(65_535)
    expect(post).toMatch(/^\[b].*\[\/url]\n$/s)
  }
  const statusOf = async (part) => (await club.guest.get(`${path}?part=${part}`)).status
  const parts = [1, count + 1, 0, 'x']
  expect(await Promise.all(parts.map(statusOf))).toEqual([200, 404, 400, 400])
})

test('a game that is too long for a post is cut between turns, and loses no comment', async () => {
  const game = await club.game()
  await club.play(game)
  for (let turn = 1; turn <= 20; turn++) {
    await game.players[0].post(`${game.path}/comments`, {
      turn,
      text: `№${turn}.${'я'.repeat(1900)}`,
    })
  }
  const { html, text } = await new SiteClient(club).get(`${game.path}/share?annotated=true`)
  const posts = html.match(/(?<=<textarea[^>]*>)[^<]+/g)
  expect(text).toMatch(/cut into 2\..*Post 1: turns 1\.1 to 5\.2.*Post 2: turns 6\.1 to 10\.2/s)
  expect(posts.map((post) => post.match(/№\d+/g).length)).toEqual([10, 10])
  for (const post of posts) expect(Buffer.byteLength(post)).toBeLessThanOrEqual(65_535)
})
