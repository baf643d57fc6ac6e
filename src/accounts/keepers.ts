/** Those who keep the server. */
import type { Context } from '../db/database.js'

export async function setKeeper({ db }: Context, id: number, isKeeper: boolean): Promise<void> {
  await db.account.update({ where: { id }, data: { isKeeper } })
}
