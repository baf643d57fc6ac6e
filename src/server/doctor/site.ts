import { SECOND } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import { urlOf } from '../settings.js'
import { explainError } from './explain-error.js'
import { advice, type Check, fault, fine } from './findings.js'

async function whyUnhealthy(url: string, words: Words): Promise<string | null> {
  try {
    const { ok, status } = await fetch(`${url}/health`, {
      signal: AbortSignal.timeout(10 * SECOND),
    })
    return ok ? null : words.say('doctor.site.status', { status })
  } catch (error) {
    return explainError(error, words)
  }
}

export const checkSite: Check = async (settings, words) => {
  const local = urlOf(settings, settings.PORT)
  const site = settings.PUBLIC_URL ?? local
  const say = words.under('doctor.site', { local, site })
  if (await whyUnhealthy(local, words)) {
    const finding = settings.PUBLIC_URL ? fault : advice
    return [finding(say('not-ready'))]
  }
  const cause = await whyUnhealthy(site, words)
  return [cause ? fault(say('unreachable', { cause })) : fine(say('answers'))]
}
