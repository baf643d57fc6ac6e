/** When a mail password may travel without TLS. */
import { BlockList, isIP } from 'node:net'

/** A mail server, and whether the keeper lets its password go in clear. */
export interface MailServer {
  readonly url: string
  readonly allowsClearPassword: boolean
}

const PRIVATE = new BlockList()
PRIVATE.addSubnet('127.0.0.0', 8)
PRIVATE.addSubnet('10.0.0.0', 8)
PRIVATE.addSubnet('172.16.0.0', 12)
PRIVATE.addSubnet('192.168.0.0', 16)
PRIVATE.addSubnet('fc00::', 7, 'ipv6')
PRIVATE.addAddress('::1', 'ipv6')

/** No other name counts, since whoever can read the wire may also answer for DNS. */
function isPrivate(hostname: string): boolean {
  const host = hostname.replace(/^\[|]$/g, '').toLowerCase()
  const family = isIP(host)
  if (family === 0) return host === 'localhost'
  return PRIVATE.check(host, family === 6 ? 'ipv6' : 'ipv4')
}

export function needsStartTls({ url, allowsClearPassword }: MailServer): boolean {
  const { protocol, hostname, username, password } = new URL(url)
  const startsInClear = protocol === 'smtp:' || protocol === 'imap:'
  const hasLogin = username !== '' || password !== ''
  return startsInClear && hasLogin && !allowsClearPassword && !isPrivate(hostname)
}

export const noStartTls = (): Error =>
  new Error(
    'The server offers no STARTTLS, so the password was not sent. ' +
      'Use smtps:// or imaps://, or on a network that you trust set MAIL_PASSWORD_IN_CLEAR=on',
  )
