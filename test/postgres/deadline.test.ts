import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { serveApart } from '../support/command.js'
import { OPENING } from '../support/games.js'
import { BY_SMTP, MailClub, replyAddressOf, replyTo, sendBySmtp, titleOf } from '../support/mail.js'
import { postgresUrl } from '../support/needs.js'

const GAMES = 24

test.skipIf(!postgresUrl)(
  'a move that races its deadline across two processes is played or timed out, never both',
  async () => {
    const club = new MailClub()
    club.time = new Date()
    await club.open({ ...BY_SMTP, MAIL_HOLD_MINUTES: '0' }, true)
    onTestFinished(() => club.close())
    const players = [await club.enrol(), await club.enrol()]
    const games = []
    for (let count = 0; count < GAMES; count++) {
      const game = await club.game({
        players,
        clock: { bank: 'PT5S', increment: 'PT0S' },
        casual: false,
      })
      await players[0].post(`${game.path}/time`, { add: 'P1D' })
      games.push({ ...game, notice: await club.lastLetterTo(players[0]) })
    }
    // From here on two real processes keep the time, and give back what passed before they started.
    await club.server.stop()
    await setTimeout(5000)
    const servers = await Promise.all(
      [1, 2].map(() => serveApart({ ...club.settings, PORT: '0', SMTP_LISTEN: '0' })),
    )
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())))
    const doors = servers.map(({ url, output }) => ({
      api: new Client(url, players[0].token),
      port: Number(/SMTP on \S+:(\d+)/.exec(output)[1]),
    }))

    await Promise.all(
      games.map(async ({ path, notice }, index) => {
        const { api, port } = doors[index % 2]
        const deadline = new Date((await api.get(path)).body.seats[0].deadline)
        await setTimeout(deadline - Date.now() - 500 + (index * 2000) / GAMES)
        const byLetter = index % 4 > 1
        const answer = byLetter
          ? await sendBySmtp(port, await replyTo(notice, OPENING), {
              from: players[0].email,
              to: replyAddressOf(notice),
            })
          : await api.post(`${path}/moves`, { turn: 1, move: OPENING })
        const isOurs = ({ subject }) => subject === notice.subject
        const titles = () => club.mail.letters.filter(isOurs).map(titleOf).join()
        await expect.poll(titles).toMatch(byLetter ? /move is in|already over/ : /./)
        const isTaken = byLetter ? titles().includes('move is in') : answer.status === 201
        await setTimeout(2500)
        const { status, moves, result } = (await api.get(path)).body
        expect([status, moves.length, result?.reason]).toEqual(
          isTaken ? ['running', 1, undefined] : ['finished', 0, 'timeout'],
        )
        await expect.poll(() => titles().match(/You have won/g)?.length ?? 0).toBe(isTaken ? 0 : 1)
      }),
    )
  },
)
