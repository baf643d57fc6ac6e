/** Lists that go by number, the newest first. */
import { failure } from '../support/failure.js'

export interface PageRequest {
  readonly limit: number
  readonly cursor?: string | undefined
}

interface Window {
  readonly where: { readonly id?: { readonly lt: number } }
  readonly orderBy: { readonly id: 'desc' }
  readonly take: number
}

/** `find` gets one row more than is shown, which tells whether there is a next page. */
export async function newestFirst<Row extends { readonly id: number }>(
  { limit, cursor }: PageRequest,
  find: (window: Window) => Promise<Row[]>,
): Promise<{ rows: Row[]; next: string | null }> {
  if (cursor !== undefined && !/^\d{1,9}$/.test(cursor)) throw failure('invalid', 'bad-cursor')
  const where = cursor ? { id: { lt: Number(cursor) } } : {}
  const rows = await find({ where, orderBy: { id: 'desc' }, take: limit + 1 })
  return {
    rows: rows.slice(0, limit),
    next: rows.length > limit ? String(rows[limit - 1]?.id) : null,
  }
}
