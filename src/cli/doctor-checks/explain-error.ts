/** A network error in one line, with what to do about it. */

const REMEDIES: [RegExp, string][] = [
  [
    /ENOTFOUND|EAI_AGAIN|EDNS/,
    'The name of the host is not known: check its spelling and its DNS record.',
  ],
  [
    /wrong version number/i,
    'This port does not start with TLS: drop the “s” from the scheme, or use port 465 or 993.',
  ],
  [/altnames/i, 'Its certificate is for another name: use that one.'],
  [
    /certificate/i,
    'Its certificate has expired, or is from an issuer that this machine does not trust.',
  ],
  [/ECONNREFUSED/, 'Nothing listens there: check the host and the port.'],
  [
    /time.?out|timed out|greeting/i,
    'It does not answer: check the port and the scheme, ' +
      'and ask your hosting whether it blocks that port.',
  ],
  [
    /auth|login/i,
    'Check the login and the password. Many providers want one made for applications, ' +
      'and an @ in a URL is written %40.',
  ],
  [/mailbox|NONEXISTENT/i, 'Check the name of the folder at the end of the URL.'],
]

export function explainError(error: unknown): string {
  const { message, code, responseText, cause } = Object(error)
  if (cause) return explainError(cause)
  const text = String(responseText ?? (message || code))
  const line = text.replace(/[\p{C}\s]+/gu, ' ').replace(/[. ]+$/, '')
  const [, remedy = ''] = REMEDIES.find(([pattern]) => pattern.test(`${line} ${code}`)) ?? []
  return `${line}. ${remedy}`.trim()
}
