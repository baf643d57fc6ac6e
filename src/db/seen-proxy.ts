/** A server notes the proxy that it was not told of, so that `doctor` can name it. */
import type { Db } from './transaction.js'

const PREFIX = 'proxy '
const where = { name: { startsWith: PREFIX } }

export async function noteProxy(db: Db, address: string): Promise<void> {
  await db.flag.createMany({ data: { name: PREFIX + address }, skipDuplicates: true })
}

export async function forgetProxies(db: Db): Promise<void> {
  await db.flag.deleteMany({ where })
}

export async function seenProxy(db: Db): Promise<string | undefined> {
  const flag = await db.flag.findFirst({ where })
  return flag?.name.slice(PREFIX.length)
}
