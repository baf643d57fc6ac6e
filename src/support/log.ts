/** JSON lines that hold no secret: no bodies, headers, query strings or values of queries. */
import { type DestinationStream, type Logger, pino } from 'pino'
import { errorCodeOf } from './error-code.js'

export type Log = Logger

/** PostgreSQL's own code, which Prisma hides behind one of its own. */
function sqlStateOf(error: Error): string {
  const { meta, cause } = Object(error)
  const state = (meta?.driverAdapterError?.cause ?? cause)?.originalCode
  return state ? ` (SQLSTATE ${state})` : ''
}

export function describeError(error: unknown): { type: string; message: string; stack: string } {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: 'Something other than an error was thrown', stack: '' }
  }
  const code = errorCodeOf(error) ?? ''
  // These quote the values of a query or of a stored game, which may be a hand or a seed.
  const mayQuoteData = /^(Prisma|DriverAdapter|Zod)/.test(error.name)
  const frames = (error.stack ?? '').split('\n').filter((line) => line.startsWith('    at '))
  const codes = `${error.name} ${code}`.trim() + sqlStateOf(error)
  return {
    type: error.name,
    message: mayQuoteData ? codes : error.message || code,
    stack: frames.join('\n'),
  }
}

export function createLog(level: string, destination?: DestinationStream): Log {
  const serializers = {
    err: describeError,
    req: ({ method, url }: { method: string; url: string }) => ({
      method,
      path: url.split('?')[0],
    }),
  }
  const options = { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers }
  return pino(options, destination)
}
