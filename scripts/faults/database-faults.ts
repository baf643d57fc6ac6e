/** Ways in which PostgreSQL fails, each for longer than the clock. */
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../src/support/time.js'
import { runSql } from '../support/cluster.js'
import { FILL_DISK, FREE_DISK } from '../support/full-disk.js'
import { itemAt } from '../support/members.js'
import { REPLY_ADDRESS, type Trial } from './trial.js'

const QUICKLY = 2 * SECOND

/** Half way through, it sees how a request and a letter are answered. */
async function waitOutOutage(trial: Trial, what: string): Promise<void> {
  const { servers, outage } = trial
  const member = itemAt(trial.members, 0)
  await sleep(outage / 2)
  const began = performance.now()
  const status = (await servers.askOnce(member, '/me/games'))?.status
  const took = performance.now() - began
  const code = await servers.mailOnce({ from: member.email, to: REPLY_ADDRESS, text: '' })
  trial.say(`${what}: a request gets ${status} in ${took.toFixed(0)} ms, and a letter ${code}.`)
  if (status !== 503 || took > QUICKLY || code !== 451) {
    trial.fail(`${what}, and that was not answered with a quick 503 and 451`)
  }
  await sleep(outage / 2)
}

export async function crashDatabase(trial: Trial): Promise<void> {
  const { cluster } = trial.postgres
  await cluster.crash()
  await waitOutOutage(trial, 'PostgreSQL has crashed')
  await cluster.start()
}

/** Afterwards new connections work, and the old ones stay silent for ever. */
export async function silenceDatabase(trial: Trial): Promise<void> {
  const { relay } = trial.postgres
  relay.silencesNew = true
  relay.silenceAll()
  await waitOutOutage(trial, 'The connections are silent')
  relay.silencesNew = false
}

export async function fillDisk(trial: Trial): Promise<void> {
  const { url } = trial.postgres
  await runSql(url, FILL_DISK.join(';'))
  await waitOutOutage(trial, 'The disk is full')
  await runSql(url, FREE_DISK)
}
