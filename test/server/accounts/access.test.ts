import { beforeAll, expect, test } from 'vitest'
import { Client } from '../../../scripts/support/client.js'
import { DAY } from '../../../src/support/time.js'
import { PASSWORD, useClub } from '../../support/club.js'
import { startEvent } from '../../support/events.js'
import { HANDS, OPENING } from '../../support/games.js'

// The health check calls the site's own address.
const club = useClub({ PUBLIC_URL: '' })
const ROLES = ['stranger', 'other', 'player', 'keeper']
const cast = {}

/** Y: it is done, or refused for a cause other than who asks. In the order of `ROLES`. */
const ANYONE = 'Y Y Y Y'
const SIGNED_IN = '401 Y Y Y'
const ITS_PLAYERS = '401 403 Y 403'
const ITS_OWNER_OR_KEEPER = '401 403 Y Y'

const KEEPERS = '401 403 403 Y'

const currentPassword = PASSWORD
const move = { turn: 1, move: OPENING }
const START = 'Game: aktsioner\nSeat 1: a\nSeat 2: b'
const soon = () => new Date(club.time.getTime() + 30 * DAY).toISOString()

/** Each is made anew for a route, belongs to the player, and gives its path. */
const THINGS = {
  none: async () => '',
  invitation: async (terms) => (await club.invite([cast.player, cast.opponent], terms)).path,
  running: async (terms) =>
    (await club.game({ players: [cast.player, cast.opponent], ...terms })).path,
  async finished(terms) {
    const path = await THINGS.running(terms)
    await cast.opponent.post(`${path}/resign`)
    return path
  },
  async played(terms) {
    const path = await THINGS.running(terms)
    await cast.player.post(`${path}/moves`, move)
    await cast.opponent.post(`${path}/resign`)
    return path
  },
  async comment(terms) {
    const path = `${await THINGS.finished(terms)}/comments`
    return `${path}/${(await cast.player.post(path, { text: 'Mine' })).body.id}`
  },
  set: async (terms) => (await THINGS.running(terms)).replace(/games\/(\d+).*/, 'sets/$1'),
  async import() {
    const game = await club.game({
      players: [cast.player, cast.opponent],
      hands: null,
      options: { format: '3x5' },
    })
    await club.play(game)
    const protocol = await club.guest.get(`${game.path}/protocol.txt`)
    const { body } = await cast.player.post('/imports', { text: protocol.body })
    return `/imports/${body.id}`
  },
  async study() {
    const chapter = { from: { text: START } }
    const path = `/studies/${(await cast.player.post('/studies', { title: 'x', chapter })).body.study.id}`
    await cast.player.send('PATCH', path, { isPublished: true })
    return path
  },
  chapter: async () => `${await THINGS.study()}/chapters/1`,
  async upload() {
    const text = `${START}\n1.1 ${OPENING}\n\n`.repeat(2)
    return `/uploads/${(await cast.player.post('/imports', { text })).body.upload.id}`
  },
  async puzzle() {
    const text = `${START}\nHand 1: ${HANDS[0].join(' ')}`
    const both = { en: OPENING, ru: OPENING }
    const answer = { best: both, runnerUp: both, cost: 0.1, reason: both }
    const data = { text, hash: String(await club.db.puzzle.count()), turn: 1, answer }
    return `/puzzles/${(await club.db.puzzle.create({ data })).id}`
  },
  async tournament() {
    // A player can announce only five in a day.
    await club.pass(DAY)
    const terms = { name: 'Cup', game: 'aktsioner', startsAt: soon() }
    const { body } = await cast.player.post('/tournaments', terms)
    return `/tournaments/${body.id}`
  },
  event: async () =>
    (await startEvent(club, cast.player, [cast.player, cast.opponent], { roundDays: 60 })).path,
  round: async () => `${await THINGS.event()}/rounds/1`,
  async member() {
    const { name } = await club.enrol({ confirmed: false })
    return `/keeper/members/${(await club.db.account.findFirst({ where: { name } })).id}`
  },
}

const each = (routes, thing, verdicts, body) =>
  routes.split(', ').map((route) => [route, thing, verdicts, body])
const under = (prefix, routes) => routes.replace(/([A-Z]+) /g, `$1 ${prefix}`)
const ofGame = (routes, ...rest) => each(under('/games/{id}/', routes), ...rest)
const ofTournament = (routes, ...rest) => each(under('/tournaments/{id}/', routes), ...rest)

const TABLE = [
  ...each('POST /accounts', 'none', ANYONE, {
    name: 'new',
    email: 'new@mail.example',
    password: PASSWORD,
  }),
  ...each('POST /accounts/confirm', 'none', ANYONE, { token: 'x' }),
  ...each('POST /accounts/join', 'none', ANYONE, { token: 'x', name: 'x', password: PASSWORD }),
  ...each('POST /accounts/reset', 'none', ANYONE, { login: 'x' }),
  ...each('POST /accounts/reset/confirm', 'none', ANYONE, { token: 'x', password: PASSWORD }),
  ...each('POST /sessions', 'none', ANYONE, { login: 'player1', password: PASSWORD }),
  ...each(
    'GET /rulesets, GET /games, GET /imports, GET /tournaments, GET /ratings/{game}, GET /players/{name}',
    'none',
    ANYONE,
  ),
  ...each(
    'GET /me, GET /me/games, GET /me/games.zip, GET /me/leave, DELETE /me/leave, POST /me/confirmation',
    'none',
    SIGNED_IN,
  ),
  ...each(
    'GET /me/events, GET /me/tokens, DELETE /me/tokens/{id}, DELETE /me/addresses',
    'none',
    SIGNED_IN,
  ),
  ...each('PATCH /me', 'none', SIGNED_IN, {}),
  ...each('POST /me/leave', 'none', SIGNED_IN, { days: 0 }),
  ...each('POST /me/email, POST /me/addresses', 'none', SIGNED_IN, {
    currentPassword,
    email: 'more@mail.example',
  }),
  ...each('POST /me/tokens', 'none', SIGNED_IN, { currentPassword, name: 'x' }),
  ...each('POST /games', 'none', SIGNED_IN, { game: 'aktsioner', opponents: [], open: true }),
  ...each('POST /imports', 'none', SIGNED_IN, { text: 'x' }),
  ...each('POST /tournaments', 'none', SIGNED_IN, {
    name: 'Cup',
    game: 'aktsioner',
    startsAt: soon(),
  }),

  ...each('GET /games/{id}, GET /games/{id}/events, GET /games/{id}/feed', 'running', ANYONE),
  ...['pdf', 'txt', 'json', 'png', 'svg', 'md', 'bbcode'].flatMap((ending) =>
    ofGame(`GET protocol.${ending}`, 'running', ANYONE),
  ),
  ...each(
    'GET /sets/{id}, GET /sets/{id}/protocol.pdf, GET /sets/{id}/protocol.bbcode',
    'set',
    ANYONE,
  ),
  ...ofGame('POST accept, POST decline, POST withdraw', 'invitation', ITS_PLAYERS),
  ...ofGame('POST moves, POST moves/preview', 'running', ITS_PLAYERS, move),
  ...ofGame('DELETE moves/held, POST resume, POST resign, GET talk', 'running', ITS_PLAYERS),
  ...ofGame(
    'POST draw, DELETE draw, POST takeback, DELETE takeback, POST cancel, DELETE cancel',
    'running',
    ITS_PLAYERS,
  ),
  ...ofGame('PUT conditions', 'running', ITS_PLAYERS, { lines: [] }),
  ...ofGame('POST time', 'running', ITS_PLAYERS, { add: 'P1D' }),
  ...ofGame('PUT notes, POST talk', 'running', ITS_PLAYERS, { text: 'x' }),
  ...ofGame('PUT forum', 'running', ITS_PLAYERS, { url: null }),
  ...ofGame('POST rematch', 'finished', ITS_PLAYERS),
  ...ofGame('GET comments, GET analysis', 'finished', ANYONE),
  ...ofGame('POST analysis', 'finished', SIGNED_IN),
  ...ofGame('POST advice', 'played', SIGNED_IN, { turn: 1 }),
  ...ofGame('POST comments', 'finished', SIGNED_IN, { text: 'x' }),
  ...ofGame('PATCH comments/{comment}', 'comment', ITS_PLAYERS, { text: 'x' }),
  ...ofGame('DELETE comments/{comment}', 'comment', ITS_OWNER_OR_KEEPER),
  ...each('DELETE /imports/{id}', 'import', ITS_OWNER_OR_KEEPER),

  ...ofGame('POST play-out', 'played', SIGNED_IN, { after: 0, level: 1 }),
  ...each('GET /uploads/{id}', 'upload', '401 404 Y 404'),
  ...each(
    'GET /archive, GET /archive.txt, GET /explorer, GET /explorer/cards, GET /studies',
    'none',
    ANYONE,
  ),
  ...each('POST /studies', 'none', SIGNED_IN, { title: 'x', chapter: { from: { text: START } } }),
  ...each('GET /studies/{id}', 'study', ANYONE),
  ...each(
    under('/studies/{id}/', 'GET study.pdf, GET study.bbcode, GET study.txt'),
    'study',
    ANYONE,
  ),
  ...each('PATCH /studies/{id}', 'study', ITS_PLAYERS, {}),
  ...each('DELETE /studies/{id}', 'study', ITS_OWNER_OR_KEEPER),
  ...each('POST /studies/{id}/chapters', 'study', ITS_PLAYERS, { from: { text: START } }),
  ...each('PATCH /studies/{id}/chapters/{number}', 'chapter', ITS_PLAYERS, {}),
  ...each('DELETE /studies/{id}/chapters/{number}', 'chapter', ITS_PLAYERS),
  ...each('PUT /studies/{id}/chapters/{number}/moves', 'chapter', ITS_PLAYERS, {
    turn: 1,
    moves: [],
  }),
  ...each('GET /puzzles/{id}', 'puzzle', ANYONE),
  ...each('POST /puzzles/{id}/answer', 'puzzle', SIGNED_IN, { move: '99b / -40y +50b / -' }),
  ...each('GET /puzzles/next', 'none', ANYONE),

  ...each('GET /tournaments/{id}', 'tournament', ANYONE),
  ...ofTournament(
    'GET table.pdf, GET table.bbcode, GET table.csv, GET calendar.ics',
    'tournament',
    ANYONE,
  ),
  ...each(
    under('/tournaments/{id}/rounds/{round}/', 'GET post.pdf, GET post.bbcode, GET post.csv'),
    'round',
    ANYONE,
  ),
  ...ofTournament('GET rounds/{round}/unfinished', 'round', ITS_OWNER_OR_KEEPER),
  ...ofTournament('POST copy', 'tournament', SIGNED_IN, { name: 'Copy', startsAt: '2020-01-01' }),
  ...ofTournament('POST appoint', 'tournament', ITS_OWNER_OR_KEEPER, { arbiter: null }),
  ...ofTournament('POST amend', 'tournament', ITS_OWNER_OR_KEEPER, {}),
  ...ofTournament('POST retract', 'tournament', ITS_OWNER_OR_KEEPER, { act: 1 }),
  ...ofTournament('POST extend-round', 'tournament', ITS_OWNER_OR_KEEPER, { round: 1, days: 1 }),
  ...ofTournament('POST rule-unfinished', 'tournament', ITS_OWNER_OR_KEEPER, {
    rulings: [{ game: '1-A', winner: null }],
  }),
  ...ofTournament('POST enter', 'tournament', SIGNED_IN),
  ...ofTournament('POST start, POST cancel', 'tournament', ITS_OWNER_OR_KEEPER),
  ...ofTournament('POST invite', 'tournament', ITS_OWNER_OR_KEEPER, { invite: [] }),
  ...ofTournament('POST withdraw', 'event', ITS_OWNER_OR_KEEPER, { player: 'opponent' }),
  ...ofTournament('POST extend', 'event', ITS_OWNER_OR_KEEPER, { game: '1-A', add: 'P1D' }),
  ...ofTournament('POST rule', 'event', ITS_OWNER_OR_KEEPER, { game: '1-A', winner: null }),

  ...each(
    'GET /kvabs, GET /kvabs/table.pdf, GET /kvabs/table.bbcode, GET /kvabs/table.csv, GET /announcement',
    'none',
    ANYONE,
  ),
  ...ofGame('GET rating', 'finished', ANYONE),
  ...each('POST /reports', 'none', SIGNED_IN, { kind: 'name', name: 'opponent' }),
  ...each(
    'GET /keeper, GET /keeper/health, GET /keeper/settings, GET /keeper/log, GET /keeper/reports',
    'none',
    KEEPERS,
  ),
  ...each(
    'POST /keeper/letters/retry, PATCH /keeper/settings, PUT /keeper/announcement',
    'none',
    KEEPERS,
    {},
  ),
  ...each('POST /keeper/reports/{id}/settle', 'none', KEEPERS, { settlement: 'dismiss' }),
  ...each('GET /keeper/members', 'none', KEEPERS),
  ...each('GET /keeper/members/{id}, DELETE /keeper/members/{id}', 'member', KEEPERS),
  ...each(under('/keeper/members/{id}/', 'POST approve, POST reset'), 'member', KEEPERS),
  ...each('PATCH /keeper/members/{id}', 'member', KEEPERS, {}),

  // Last, since they end the tokens.
  ...each('POST /me/password', 'none', SIGNED_IN, { currentPassword, password: PASSWORD }),
  ...each('DELETE /me', 'none', SIGNED_IN, { currentPassword }),
]

beforeAll(async () => {
  cast.stranger = club.guest
  for (const role of ROLES.slice(1)) cast[role] = await club.enrol()
  cast.opponent = await club.enrol({ name: 'opponent' })
  await club.db.account.updateMany({ data: { notices: 'none' } })
  await club.db.account.updateMany({ where: { name: cast.keeper.name }, data: { isKeeper: true } })
})

function pathFor(pattern, thingPath) {
  if (thingPath) return thingPath + pattern.replace(/.*}/, '')
  const values = { game: 'aktsioner', name: 'opponent', id: '1' }
  const path = pattern.replace(/{(\w+)}/g, (_, name) => values[name])
  return `${path}?email=x@mail.example`
}

async function verdictsOn(route, thing, body, terms = undefined) {
  const [method, pattern] = route.split(' ')
  const verdicts = []
  let own = await THINGS[thing](terms)
  for (const role of ROLES) {
    // The player may have used it up.
    if (role === 'keeper' && method !== 'GET') own = await THINGS[thing](terms)
    const path = pathFor(pattern, own)
    const answer = await cast[role].send(method, path, body)
    expect([answer.status >= 500, answer.body.code === 'bad-request'], answer.body.detail).toEqual([
      false,
      false,
    ])
    verdicts.push([401, 403, 404].includes(answer.status) ? answer.status : 'Y')
    if (route === 'POST /me/password' && answer.body.token)
      cast[role] = new Client(club.server.url, answer.body.token)
  }
  return verdicts.join(' ')
}

test('the table has every route of the API', async () => {
  const { paths } = (await club.guest.get('/openapi.json')).body
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
  )
  expect(TABLE.map(([route]) => route).sort()).toEqual(routes.sort())
})

test.each(TABLE)('%s, on a thing that is %s: %s', async (route, thing, verdicts, body) => {
  expect(await verdictsOn(route, thing, body)).toBe(verdicts)
  if (!/\/(games|sets)\/\{id/.test(route)) return
  // A private game does not exist for anyone else. The keeper can only remove its comments.
  const forStranger = verdicts === ANYONE ? 404 : 401
  const forKeeper = verdicts === ITS_OWNER_OR_KEEPER ? 'Y' : 404
  const hidden = `${forStranger} 404 Y ${forKeeper}`
  expect(await verdictsOn(route, thing, body, { visibility: 'private' })).toBe(hidden)
})
