import { expect, test } from 'vitest'
import { useClub } from '../../support/club.js'
import { keeper } from '../../support/command.js'

const club = useClub({ PUBLIC_URL: '' })

test('a proxy that TRUST_PROXY does not name is reported once, and by doctor', async () => {
  const warnings = () => club.log.filter(({ msg }) => msg.includes('TRUST_PROXY=127.0.0.1'))
  const visit = () => club.guest.get('/rulesets', { 'x-forwarded-for': '192.0.2.1' })
  await club.guest.get('/rulesets')
  expect(warnings()).toEqual([])
  await Promise.all([visit(), visit()])
  expect(warnings()).toHaveLength(1)
  const { output } = await keeper(club.settings, 'doctor')
  expect(output).toContain('FIX   Requests come through a proxy at 127.0.0.1')

  await club.server.stop()
  club.settings.TRUST_PROXY = '127.0.0.1'
  await club.start()
  await visit()
  expect(warnings()).toHaveLength(1)
})
