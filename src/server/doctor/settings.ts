import type { Words } from '../../support/words.js'
import { readEnvFile, SETTING_NAMES, type Settings } from '../settings.js'
import { advice, type Check, type Finding, fault, fine } from './findings.js'

/** docker-compose.yml reads this from the same file. */
const FOREIGN_NAMES = ['POSTGRES_PASSWORD']

function unknownNames(): string[] {
  const known: readonly string[] = [...SETTING_NAMES, ...FOREIGN_NAMES]
  return Object.keys(readEnvFile()).filter((name) => !known.includes(name))
}

function checkPublicUrl({ PUBLIC_URL, TRUST_PROXY, SMTP_URL }: Settings, words: Words): Finding[] {
  const say = words.under('doctor.settings')
  if (!PUBLIC_URL) {
    const finding = SMTP_URL ? fault : advice
    return [finding(say('no-public-url'))]
  }
  if (!PUBLIC_URL.startsWith('https:')) return [advice(say('not-https'))]
  return TRUST_PROXY ? [] : [fault(say('no-proxy'))]
}

export const checkSettings: Check = (settings, words) => {
  const say = words.under('doctor.settings')
  const findings = [fine(say('well-formed'))]
  const names = unknownNames().join(', ')
  if (names) findings.push(advice(say('unknown', { names })))
  findings.push(...checkPublicUrl(settings, words))
  if (!settings.RATE_LIMIT) findings.push(advice(say('no-rate-limit')))
  const areMetricsOpen = ['0.0.0.0', '::'].includes(settings.METRICS_LISTEN?.host ?? '')
  if (areMetricsOpen) findings.push(advice(say('open-metrics')))
  return findings
}
