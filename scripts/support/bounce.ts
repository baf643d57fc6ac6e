/** What a mail server sends back about a letter that it had taken. */
import type { Caught } from './mail-catcher.js'

/** A report by RFC 3464, with the letter's headers attached. */
export function deliveryReport(
  { recipient, raw }: Caught,
  action: 'failed' | 'delayed',
  status: string,
  diagnosis: string,
): string {
  const [head] = raw.toString().split('\r\n\r\n')
  return [
    'From: MAILER-DAEMON@mail.example (Mail Delivery System)',
    'Content-Type: multipart/report; report-type=delivery-status; boundary=b',
    '\n--b\n\nThis is the mail system.',
    '--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mail.example\n',
    `Final-Recipient: rfc822; ${recipient}\nAction: ${action}\nStatus: ${status}`,
    `Diagnostic-Code: smtp; ${diagnosis}\n`,
    `--b\nContent-Type: text/rfc822-headers\n\n${head}\n\n--b--\n`,
  ].join('\n')
}
