import { describe, expect, test } from 'vitest'
import { useClub } from '../support/club.js'
import { reference } from '../support/games.js'
import { postgresUrl, referenceDir } from '../support/needs.js'
import { readPdf } from '../support/pdf.js'

describe.skipIf(!postgresUrl || !referenceDir)('through the REST API on PostgreSQL', () => {
  const club = useClub({}, true)

  test.each([
    ['real-a', 'text', ['71,580', '175,810']],
    ['real-b', 'move', ['16,470', '24,130']],
  ])(
    '%s is played move by move, every notice arrives, and the PDF shows the score',
    async (name, form, score) => {
      const { hands, format, options, turns } = reference('real').find(({ id }) => id === name)
      const { path, players } = await club.game({ hands, options: { format, ...options } })
      for (const [index, turn] of turns.entries()) {
        const { status, body } = await players[turn.seat - 1].post(`${path}/moves`, {
          turn: index + 1,
          move: turn[form],
        })
        expect([status, body.view]).toMatchObject([201, turn.position])
      }
      for (const [index, player] of players.entries()) {
        const letters = await club.lettersTo(player)
        const rounds = letters
          .flatMap(({ text }) => /^Your move.* round (\d+) of/.exec(text)?.[1] ?? [])
          .map(Number)
        expect(rounds).toEqual(
          turns.filter(({ seat }) => seat === index + 1).map(({ round }) => round),
        )
        expect(letters.at(-1).attachments).toHaveLength(1)
      }
      const [blank] = await readPdf((await club.guest.get(`${path}/protocol.pdf?lang=en`)).bytes)
      expect(
        blank
          .filter(({ text, height }) => height > 12 && /^\d+,\d+$/.test(text))
          .map(({ text }) => text),
      ).toEqual(score)
    },
  )
})
