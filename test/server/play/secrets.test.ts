import { expect, test } from 'vitest'
import { Club } from '../../support/club.js'
import { ANSWER, HANDS, OPENING } from '../../support/games.js'
import { pdfText } from '../../support/pdf.js'
import { firstEventsFor, SiteClient } from '../../support/site.js'

/** Seat 1's other hand: the same two cards to play, and nothing else in common. */
const OTHER_HAND = '+100y +100g x2g :2r -40y +40r +50b -50g -30b +40g'.split(' ')

/** A player's pages with the data and the script for the browser's rules, less their random tokens. */
async function pagesFor(club, player, path, turn) {
  const site = new SiteClient(club, player)
  const texts = []
  for (const typed of ['', 'play -60 blue and raise red', 'play -50 green and raise red']) {
    const { html } = await site.get(`${path}?${new URLSearchParams({ turn, typed })}`)
    texts.push(html.replace(/(name="(?:_csrf|key)" value="|csrfToken&quot;:&quot;)[\w-]+/g, '$1'))
  }
  const [script] = /\/assets\/[\w-]+aktsioner[\w.]+/.exec(texts[0])
  return [...texts, (await site.get(script)).html]
}

/** All that seat 2, a stranger and the log get from a game, with what differs on every run masked. */
async function observe(firstHand) {
  const club = await new Club().open()
  try {
    const { id, path, players } = await club.game({ hands: [firstHand, HANDS[1]] })
    const [anna, boris] = players
    const outsiders = [boris, await club.enrol(), club.guest]
    const seen = []
    const look = async (turn) => {
      await club.server.catchUp()
      for (const reader of outsiders) {
        for (const route of [
          path,
          '/games',
          '/me/games',
          `${path}/feed`,
          `${path}/protocol.txt`,
          `${path}/protocol.json`,
        ])
          seen.push((await reader.get(route)).body)
        seen.push(await firstEventsFor(club, reader, path))
        const { bytes } = await reader.get(`${path}/protocol.pdf`)
        seen.push(await pdfText(bytes), bytes.toString('base64'))
        for (const card of [...HANDS[0], ...OTHER_HAND, 'nonsense']) {
          const move = `- / ${card} ${card.endsWith('b') ? 'r' : 'b'} / -`
          seen.push((await reader.post(`${path}/moves/preview`, { turn, move })).body)
          seen.push(
            (await reader.post(`${path}/moves`, { turn, move: `9999b${move.slice(1)}` })).body,
          )
        }
      }
      seen.push(await (await fetch(`${club.server.url}/games/${id}`)).text())
      seen.push(await pagesFor(club, boris, path, turn))
    }
    const ownPages = await pagesFor(club, anna, path, 1)
    for (const [index, move] of [OPENING, ANSWER, '- / +40r y / -'].entries()) {
      await look(index + 1)
      // A refusal lists the mover's hand, and must not reach the log.
      await players[index % 2].post(`${path}/moves`, { turn: index + 1, move: '- / +60b r / -' })
      const answer = await players[index % 2].post(`${path}/moves`, { turn: index + 1, move })
      expect(answer.status).toBe(201)
      if (index % 2) seen.push(answer.body)
    }
    await look(4)
    const letters = (await club.lettersTo(boris))
      .slice(1)
      .map(({ subject, text, html }) => [subject, text, html].join().replace(/key=\w+/g, ''))
    const log = club.log
      .filter(({ msg }) => !msg.includes('listening'))
      .map(({ time, ms, ...line }) => line)
    const { seed } = await club.db.game.findFirstOrThrow()
    const own = JSON.stringify([
      (await anna.get(path)).body,
      ownPages,
      (await anna.get(`${path}/protocol.txt`)).body,
      (await club.lettersTo(anna)).map(({ text }) => text),
    ])
    return { outside: { seen, letters, log }, seed, own }
  } finally {
    await club.close()
  }
}

test('two games that differ only in hidden cards look the same from outside, and neither shows its seed', async () => {
  const [one, other] = [await observe(HANDS[0]), await observe(OTHER_HAND)]
  expect(one.outside).toEqual(other.outside)
  // Two runs of nothing but failures would be equal too.
  for (const sign of [OPENING, 'card-not-in-hand', '<table', 'data-setup']) {
    expect(JSON.stringify(one.outside.seen)).toContain(sign)
  }
  expect(one.outside.log.length).toBeGreaterThan(100)
  expect(one.outside.letters).toHaveLength(3)
  expect([one.own, other.own]).toEqual([
    expect.stringContaining('-60b'),
    expect.stringContaining('-50g'),
  ])
  expect(JSON.stringify(one.outside) + one.own).not.toContain(one.seed)
  for (const event of ['game', 'talk', 'games', 'page']) {
    expect(one.outside.seen).toContainEqual(expect.stringContaining(`"event":"${event}"`))
  }
})
