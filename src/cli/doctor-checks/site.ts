import { type Settings, urlOf } from '../../server/settings.js'
import { advice, fault, fine } from '../../server/tasks/findings.js'
import { SECOND } from '../../support/time.js'
import { explainError } from './explain-error.js'

async function whyUnhealthy(url: string): Promise<string | null> {
  try {
    const { ok, status } = await fetch(`${url}/health`, {
      signal: AbortSignal.timeout(10 * SECOND),
    })
    return ok ? null : `it answers ${status}.`
  } catch (error) {
    return explainError(error)
  }
}

export async function checkSite(settings: Settings): Promise<string[]> {
  const local = urlOf(settings, settings.PORT)
  if (await whyUnhealthy(local)) {
    const finding = settings.PUBLIC_URL ? fault : advice
    return [finding(`No server is ready at ${local}. Start it, or see in its log why it stopped.`)]
  }
  const site = settings.PUBLIC_URL ?? local
  const cause = await whyUnhealthy(site)
  if (cause) return [fault(`The server runs, but ${site} does not lead to it: ${cause}`)]
  return [fine(`The site answers at ${site}.`)]
}
