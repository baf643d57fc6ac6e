/** Ways in which a mail provider fails, each for longer than the clock. */
import { setTimeout as sleep } from 'node:timers/promises'
import { MANY_ADDRESSES } from '../../src/mail/out/back-off.js'
import { HOUR, SECOND } from '../../src/support/time.js'
import { deliveryReport } from '../support/bounce.js'
import type { Caught, Step } from '../support/mail-catcher.js'
import { REPLY_ADDRESS, type Trial } from './trial.js'
import { waitUntil } from './wait-until.js'

/** The server's longest wait between attempts. The clock jumps over it, to keep a run short. */
const LONGEST_BACK_OFF = 4 * HOUR
/** Three addresses show that a block is of all letters, and each process may have one more in hand. */
const FEW_ATTEMPTS = MANY_ADDRESSES + 2
const BOUNCE_DELAY = 3 * SECOND

/** After Yandex, Mail.ru, Gmail, Postfix, and servers that say little. */
const BLOCKS: readonly (readonly [Step, string])[] = [
  ['DATA', '554 5.7.1 Message rejected under suspicion of SPAM'],
  ['DATA', '550 spam message rejected'],
  ['DATA', '550 5.4.5 Daily user sending limit exceeded'],
  ['RCPT TO', '554 5.7.1 Client host rejected: Access denied'],
  ['RCPT TO', '451 Try again later'],
  ['MAIL FROM', '550 5.7.1 Account suspended'],
]

/** The time counts from the first letter that meets the fault, which a busy server may send late. */
async function waitOutFault(
  trial: Trial,
  what: string,
  isMet: () => boolean,
  length: number,
): Promise<void> {
  if (!(await waitUntil(isMet))) trial.fail(`No letter met this fault: ${what}`)
  await sleep(length)
}

export async function takeMailAway(trial: Trial): Promise<void> {
  await trial.mail.stop()
  await sleep(trial.outage)
  await trial.mail.start()
  trial.say('SMTP was away.')
}

/** A day's block, whose wording changes every four hours. */
export async function blockSender(trial: Trial): Promise<void> {
  const { mail, clock } = trial
  const counts: number[] = []
  for (const [blockedStep, reply] of BLOCKS) {
    let attempts = 0
    mail.replyAt = (step) => {
      if (step !== blockedStep) return undefined
      attempts++
      return reply
    }
    if (counts.length > 0) clock.jump(LONGEST_BACK_OFF)
    await waitOutFault(trial, reply, () => attempts > 0, trial.outage / BLOCKS.length)
    counts.push(attempts)
  }
  mail.replyAt = () => undefined
  clock.jump(LONGEST_BACK_OFF)
  trial.say(`A block in ${BLOCKS.length} wordings saw ${counts.join(' + ')} attempts in a day.`)
  if (Math.max(...counts) > FEW_ATTEMPTS) trial.fail('A blocking provider was tried too often')
}

/** Each address is refused at first, and let through when it comes again a while later. */
export async function greylist(trial: Trial): Promise<void> {
  const { mail, outage } = trial
  const firstSeen = new Map<string, number>()
  mail.replyAt = (step, address) => {
    if (step !== 'RCPT TO') return undefined
    const since = firstSeen.get(address) ?? performance.now()
    firstSeen.set(address, since)
    return performance.now() - since < outage / 2 ? '450 4.2.0 Greylisted' : undefined
  }
  await waitOutFault(trial, 'greylisting', () => firstSeen.size > 0, outage)
  mail.replyAt = () => undefined
  trial.clock.jump(LONGEST_BACK_OFF)
  trial.say(`${firstSeen.size} addresses were greylisted.`)
}

/** After bounces one letter goes, and the rest wait to see whether it comes back. */
async function skipTrialLetter({ mail, clock }: Trial): Promise<void> {
  const deliver = mail.take
  let hasCome = false
  mail.take = (letter) => {
    hasCome = true
    deliver(letter)
  }
  clock.jump(LONGEST_BACK_OFF)
  await waitUntil(() => hasCome)
  mail.take = deliver
  await sleep(BOUNCE_DELAY)
  clock.jump(LONGEST_BACK_OFF)
}

/** A block in which the provider takes each letter, and returns it later. */
export async function bounceLate(trial: Trial): Promise<void> {
  const { mail, servers, outage } = trial
  const deliver = mail.take
  const bounces: Promise<void>[] = []
  const addresses = new Set<string>()
  let isPlain = false
  let attemptsOncePlain = 0
  async function sendBack(letter: Caught): Promise<void> {
    await sleep(BOUNCE_DELAY)
    const raw = deliveryReport(letter, 'failed', '5.7.1', '554 5.7.1 Rejected as spam')
    await servers.mail({ raw, envelope: { from: '', to: REPLY_ADDRESS } })
  }
  mail.take = async (letter) => {
    bounces.push(sendBack(letter))
    if (isPlain) attemptsOncePlain++
    if (addresses.add(letter.recipient).size < MANY_ADDRESSES) return
    await Promise.all(bounces)
    isPlain = true
  }
  await waitOutFault(trial, 'bounces', () => bounces.length > 0, outage)
  mail.take = deliver
  await Promise.all(bounces)
  trial.say(`${bounces.length} letters bounced, ${attemptsOncePlain} of them sent after a warning.`)
  if (attemptsOncePlain > FEW_ATTEMPTS) trial.fail('Letters went on into a block that bounced them')
  await skipTrialLetter(trial)
}
