/** Input past each limit of size and nesting, with the code that must answer it. */
import { zipSync } from 'fflate'
import { itemAt } from '../support/members.js'
import { type Input, jsonAs, type World } from './inputs.js'
import { PROTOCOLS } from './stage.js'

const MB = 2 ** 20

export function oversize({
  stage,
  replyAddresses,
}: World): [what: string, input: Input, code: number][] {
  const player = itemAt(stage.members, 0)
  const [from, to] = [player.email, itemAt(replyAddresses.get(player.email) ?? [], 0)]
  const letter = (rest: string): Input => ({
    from,
    to,
    raw: Buffer.from(`From: ${from}\r\nTo: ${to}\r\n${rest}`),
  })
  const html = (body: string): Input => letter(`Content-Type: text/html\r\n\r\n${body}`)
  const part = (name: number): string =>
    `Content-Type: multipart/mixed; boundary=b${name}\r\n\r\n--b${name}\r\n`
  const importing = (text: string): Input => jsonAs(player, '/imports', { text })
  const zipOf = (file: Uint8Array): Input => {
    const input = jsonAs(player, '/imports', '')
    const headers = { ...input.headers, 'content-type': 'application/zip' }
    return { ...input, headers, body: Buffer.from(zipSync({ 'a.txt': file }, { level: 1 })) }
  }
  const comments = `/games/${itemAt(stage.running, 0).id}/comments`
  return [
    ['a body of 17 kB', jsonAs(player, '/sessions', { login: 'a'.repeat(17_000) }), 413],
    ['JSON 8,000 deep', jsonAs(player, '/games', '['.repeat(8000) + ']'.repeat(8000)), 400],
    [
      'JSON 500,000 deep',
      jsonAs(player, '/imports', '['.repeat(500_000) + ']'.repeat(500_000)),
      400,
    ],
    [
      'a list of 4,000 wrong items',
      jsonAs(player, comments, { variation: Array(4000).fill(1) }),
      400,
    ],
    [
      'an address of 20 kB',
      { method: 'GET', path: `/archive?player=${'a'.repeat(20_000)}`, headers: {} },
      431,
    ],
    ['a protocol over 1 MB', importing('a'.repeat(1.01 * MB)), 413],
    ['a protocol of one line', importing('a '.repeat(450_000)), 422],
    [
      'a protocol of 300,000 lines',
      importing(itemAt(PROTOCOLS, 0).text + 'a\n'.repeat(300_000)),
      422,
    ],
    ['a ZIP that unpacks to 60 MB', zipOf(new Uint8Array(60 * MB)), 413],
    ['a letter of 30 MB', letter(`\r\n${`${'a'.repeat(1022)}\r\n`.repeat(30 * 1024)}`), 552],
    // These are taken, and their sender is told why nothing was read.
    [
      'a letter with 9 MB of text',
      letter(`\r\n${`${'a'.repeat(1022)}\r\n`.repeat(9 * 1024)}`),
      250,
    ],
    ['a letter with 5 MB of headers', letter('X-A: b\r\n'.repeat(650_000)), 250],
    ['HTML 80,000 deep', html('<div>'.repeat(80_000)), 250],
    [
      'parts 10,000 deep',
      letter(Array.from({ length: 10_000 }, (_, depth) => part(depth)).join('')),
      250,
    ],
    ['100,000 parts', letter(part(0) + '\r\na\r\n--b0\r\n'.repeat(100_000)), 250],
  ]
}
