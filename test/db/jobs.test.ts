import { expect, test } from 'vitest'
import { parseJob } from '../../src/db/jobs.js'

const game = '17-A'
const moment = { game, turn: 3, events: 2 }
const address = { email: 'anna@mail.example' }
const refusal = {
  code: 'bad-notation',
  sentence: 'refusal.not-a-move',
  figures: { count: 2, name: 'Anna', card: { ru: '-40ж', en: '-40y' } },
}
const alarm = { since: '2026-09-14T06:00:00.000Z', cause: '', keeper: 4 }

/** Each form of payload that release 0.1.0 wrote. Such jobs may still be waiting in a database. */
const RELEASED = [
  ['confirm-address', address],
  ['add-address', address],
  ['reset-password', address],
  ['join', address],
  ['player-invited', { game }],
  ['seat-awaited', moment],
  ['seat-awaited', { ...moment, dropped: 'unmet' }],
  ['seat-awaited', { ...moment, dropped: { play: '3b / -40y +50b / 2b', refusal } }],
  ['seat-out', moment],
  ['time-short', { ...moment, isLast: true }],
  ['condition-met', { ...moment, move: '3b / -40y +50b / 2b' }],
  ['offer-made', { ...moment, from: 4, offer: 'draw' }],
  ['offer-made', { ...moment, from: 4, offer: 'cancel' }],
  ['offer-declined', { ...moment, from: 4, offer: 'draw' }],
  ['remark-made', { game, turn: 3, from: 4, text: 'Good luck' }],
  ['last-letter', { game }],
  ['tournament-news', { tournament: 1, what: 'invited' }],
  ['tournament-news', { tournament: 1, what: 'started' }],
  ['tournament-news', { tournament: 1, what: 'paired', about: 17 }],
  ['tournament-news', { tournament: 1, what: 'act', about: 2 }],
  ['tournament-news', { tournament: 1, what: 'finished' }],
  ['tournament-news', { tournament: 1, what: 'cancelled' }],
  ['digest', {}],
  ['answer', { letter: '{"title":"Your move is held"}', withPdf: false }],
  ['game-finished', { game }],
  ['game-cancelled', { game }],
  ['result-in', { game }],
  ['tournament-due', { tournament: 1 }],
  ['analysis-asked', { game: 'old-3' }],
  ['backup', {}],
]

/** These are read differently from how they were written. */
const CONVERTED = [
  ['time-given', { ...moment, from: 4, seconds: 86_400 }, { ...moment, from: 4 }],
  ['bot-addressed', { ...moment, from: 4, offer: 'draw' }, { game }],
  ...['backup', 'mail-out', 'mail-in'].map((what) => [
    'alarm',
    { ...alarm, what },
    { ...alarm, what, since: new Date(alarm.since) },
  ]),
]

test.each(RELEASED)('%s of release 0.1.0 is read whole: %j', (kind, payload) => {
  expect(parseJob(kind, { kind, payload }).payload).toEqual(payload)
})

test.each(CONVERTED)('%s of release 0.1.0 gives what its handler needs', (kind, payload, read) => {
  expect(parseJob(kind, { kind, payload }).payload).toEqual(read)
})

test('a payload that lacks a field never reaches a handler', () => {
  expect(() => parseJob('time-given', { payload: moment })).toThrow('from')
})
