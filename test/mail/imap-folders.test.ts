import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/support/time.js'
import { OPENING } from '../support/games.js'
import { MailClub, REPLY_ADDRESS, replyTo } from '../support/mail.js'
import { dovecotPath } from '../support/needs.js'
import { Dovecot } from '../support/programs/dovecot.js'
import { backUp, restore } from '../support/restore.js'

describe.skipIf(!dovecotPath)('with a mailbox that gives no UIDNEXT', () => {
  const dovecot = new Dovecot()
  const club = new MailClub()
  let hidden = 0
  const relay = createServer((client) => {
    const server = connect(dovecot.port, '127.0.0.1')
    client.pipe(server)
    server.setEncoding('latin1').on('data', (text) => {
      const without = text.replace(/\* OK \[UIDNEXT .*\r\n/g, '')
      if (without !== text) hidden++
      client.write(without, 'latin1')
    })
    server.on('error', () => {}).on('close', () => client.destroy())
    client.on('error', () => {}).on('close', () => server.destroy())
  })

  beforeAll(async () => {
    await dovecot.open()
    await once(relay.listen(0, '127.0.0.1'), 'listening')
    const IMAP_URL = dovecot.url.replace(/\d+$/, relay.address().port)
    await club.open({ MAIL_REPLY_ADDRESS: REPLY_ADDRESS, IMAP_URL })
  })
  afterAll(async () => {
    await club.close()
    relay.close()
    await dovecot.close()
  })

  async function newGame() {
    const { path, players } = await club.game()
    const notice = await club.lastLetterTo(players[0])
    return {
      write: async (words, place) => dovecot.deliver(await replyTo(notice, words), place),
      async turnAfterAnHour() {
        await club.pass(HOUR)
        return (await club.guest.get(path)).body.turn
      },
    }
  }

  test('replies are read, and so is junk, but not what had long lain there', async () => {
    const [plain, junked, forgotten] = [await newGame(), await newGame(), await newGame()]
    await plain.write(OPENING)
    expect([await plain.turnAfterAnHour(), hidden > 0]).toEqual([2, true])
    await club.server.stop()
    dovecot.addJunkFolder()
    await forgotten.write(OPENING, { junk: true, at: new Date(club.time - 7 * DAY) })
    await junked.write(OPENING, { junk: true })
    await club.start()
    expect([await junked.turnAfterAnHour(), await forgotten.turnAfterAnHour()]).toEqual([2, 1])
  })

  test('a move and its undo are taken in order, whichever is filed as junk', async () => {
    const games = [await newGame(), await newGame()]
    await club.server.stop()
    for (const [index, { write }] of games.entries()) {
      const at = Date.now() + 2 * index * MINUTE
      await write(OPENING, { junk: index === 0, at: new Date(at) })
      await write('undo', { junk: index === 1, at: new Date(at + MINUTE) })
    }
    await club.start()
    for (const game of games) expect(await game.turnAfterAnHour()).toBe(1)
  })

  test('after a restore a letter that was read does not act again, and an unread one acts', async () => {
    const [old, fresh] = [await newGame(), await newGame()]
    const backup = await backUp(club)
    await old.write(OPENING)
    await club.server.catchUp()
    await club.server.stop()
    await fresh.write(OPENING)
    await restore(club, backup)
    expect([await old.turnAfterAnHour(), await fresh.turnAfterAnHour()]).toEqual([1, 2])
  })
})
