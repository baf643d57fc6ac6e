import { expect, test } from 'vitest'
import { outcome, PASSWORD } from '../../support/club.js'
import { OPENING } from '../../support/games.js'
import { replyAddressOf, replyTo, useMailClub } from '../../support/mail.js'

const club = useMailClub()
const UNICODE = 'почта.рф'
const PUNYCODE = 'xn--80a1acny.xn--p1ai'

// Release 0.1.0 stored either spelling.
test.each([UNICODE, PUNYCODE])('an address stored at %s is known in both', async (stored) => {
  const { path, players } = await club.game()
  const [anna] = players
  const notice = await club.lastLetterTo(anna)
  const email = `${anna.name}@${stored}`
  const data = { email, otherEmails: [`other@${stored}`] }
  await club.db.account.updateMany({ where: { name: anna.name }, data })
  await club.db.replyToken.updateMany({ where: { address: anna.email }, data: { address: email } })

  for (const domain of [UNICODE, PUNYCODE]) {
    const from = `${anna.name}@${domain}`
    const words = domain === UNICODE ? OPENING : 'undo'
    const raw = await replyTo(notice, words)
    const letter = raw.toString().replace(/^From: .*/m, `From: ${from}`)
    await club.deliver(letter, { from: anna.email, to: replyAddressOf(notice) })
    expect((await anna.get(path)).body.held?.text ?? 'undo').toBe(words)

    const session = await club.guest.post('/sessions', { login: from, password: PASSWORD })
    expect(session.body.token).toBeDefined()
    const again = { name: 'Twin', email: from, password: PASSWORD }
    expect(outcome(await club.guest.post('/accounts', again))).toEqual([409, 'email-taken'])
  }
  await anna.send('DELETE', `/me/addresses?email=other@${PUNYCODE}`)
  expect((await anna.get('/me')).body.otherEmails).toEqual([])
})

test('a new address is stored in Unicode', async () => {
  const anna = await club.signUp({ email: `Anna@${PUNYCODE}`, confirmed: false })
  expect((await anna.get('/me')).body.email).toBe(`anna@${UNICODE}`)
})
