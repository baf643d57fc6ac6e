import { expect, test } from 'vitest'
import { faultOf } from '../../src/mail/out/verdicts.js'

test.each([
  ['RCPT TO', '550 5.1.1 <sender@mail.example>: User unknown', 'theirs'],
  ['RCPT TO', '452 4.2.2 Mailbox full', 'theirs'],
  ['RCPT TO', '550 5.7.1 No such user!', 'theirs'],
  ['RCPT TO', '550 5.2.1 The account is disabled. See https://help.example/spam', 'theirs'],
  ['DATA', '550 Message was not accepted -- invalid mailbox', 'theirs'],
  ['RCPT TO', '554 5.7.1 Relay access denied', 'unclear'],
  ['RCPT TO', '553 5.7.1 Sender address rejected: not owned by user', 'unclear'],
  ['RCPT TO', '550 5.1.0 <club@club.example>: Sender address rejected: User unknown', 'unclear'],
  ['RCPT TO', '554 5.7.1 <unknown[5.1.1.7]>: Client host rejected: Access denied', 'unclear'],
  ['RCPT TO', '550 Refused from 10.5.1.1', 'unclear'],
  ['RCPT TO', '450 4.2.0 Recipient address rejected: Greylisted', 'unclear'],
  ['RCPT TO', '451 4.3.0 Temporary lookup failure: user unknown', 'unclear'],
  ['RCPT TO', '550 Mailbox unavailable', 'unclear'],
  ['DATA', '554 5.7.1 Message rejected under suspicion of SPAM', 'unclear'],
  ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'unclear'],
  ['DATA', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception', 'unclear'],
  ['DATA', '552 5.2.3 Message too long', 'unclear'],
  ['DATA', '451 Try again later', 'unclear'],
  ['RCPT TO', '421 4.7.0 Closing', 'ours'],
  ['MAIL FROM', '550 5.1.1 User unknown', 'ours'],
  ['AUTH PLAIN', '535 Wrong password', 'ours'],
])('%s answered "%s" is %s', (command, response, whose) => {
  const responseCode = Number(response.slice(0, 3))
  expect(faultOf({ command, response, responseCode }).whose).toBe(whose)
})
