import { readEnvFile, SETTING_NAMES, type Settings } from '../../server/settings.js'
import { advice, fault, fine } from '../../server/tasks/findings.js'

/** docker-compose.yml reads this from the same file. */
const FOREIGN_NAMES = ['POSTGRES_PASSWORD']

function unknownNames(): string[] {
  const known: readonly string[] = [...SETTING_NAMES, ...FOREIGN_NAMES]
  return Object.keys(readEnvFile()).filter((name) => !known.includes(name))
}

function checkPublicUrl({ PUBLIC_URL, TRUST_PROXY, SMTP_URL }: Settings): string[] {
  if (!PUBLIC_URL) {
    const finding = SMTP_URL ? fault : advice
    return [finding('Links in letters lead to this machine alone. Set PUBLIC_URL.')]
  }
  if (!PUBLIC_URL.startsWith('https:')) {
    return [advice('PUBLIC_URL is not https://, so passwords travel in the open.')]
  }
  if (TRUST_PROXY) return []
  return [
    fault(
      'Behind a proxy all players share one rate limit. Set TRUST_PROXY, such as to 127.0.0.1.',
    ),
  ]
}

export function checkSettings(settings: Settings): string[] {
  const findings = [fine('The settings are well formed.')]
  const unknown = unknownNames().join(', ')
  if (unknown) {
    findings.push(advice(`.env sets ${unknown}, which Gameblank does not know. A misspelling?`))
  }
  findings.push(...checkPublicUrl(settings))
  if (!settings.RATE_LIMIT) {
    findings.push(advice('RATE_LIMIT is off, so passwords can be guessed without end.'))
  }
  if (['0.0.0.0', '::'].includes(settings.METRICS_LISTEN?.host ?? '')) {
    findings.push(advice('METRICS_LISTEN is open to the network. Keep it behind a firewall.'))
  }
  return findings
}
