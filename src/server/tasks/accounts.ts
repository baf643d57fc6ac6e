import { type Account, accountByLogin } from '../../accounts/account.js'
import {
  listBlocked,
  listKeepers,
  setBlocked,
  setKeeper,
  setSignUpClosed,
} from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import { SetupError } from '../../support/failure.js'
import type { Task, Tasks } from './task.js'

const onPlayer =
  (
    change: (context: Context, id: number, on: boolean) => Promise<void>,
    on: boolean,
    outcome: string,
  ): Task =>
  async (context, [login = ''], { print }) => {
    const account = await accountByLogin(context.db, login)
    if (!account || account.botLevel || account.isDeleted)
      throw new SetupError(`There is no player named “${login}”.`)
    await change(context, account.id, on)
    print(`${account.name} ${outcome}`)
  }

const listing =
  (find: (context: Context) => Promise<Account[]>, none: string): Task =>
  async (context, _, { print }) => {
    const accounts = await find(context)
    for (const { name, email } of accounts) print(`${name}  ${email}`)
    if (accounts.length === 0) print(none)
  }

const switchingSignUp =
  (isClosed: boolean, outcome: string): Task =>
  (context, _, { print }) =>
    setSignUpClosed(context, isClosed).then(() => print(outcome))

export const ACCOUNT_TASKS: Tasks = {
  'keeper add': onPlayer(setKeeper, true, 'is now a keeper.'),
  'keeper remove': onPlayer(setKeeper, false, 'is no longer a keeper.'),
  'keeper list': listing(listKeepers, 'There is no keeper.'),
  'account block': onPlayer(
    setBlocked,
    true,
    'is blocked: no sign-in, moves or letters. Their clocks run on.',
  ),
  'account unblock': onPlayer(setBlocked, false, 'can play again.'),
  'account blocked': listing(listBlocked, 'Nobody is blocked.'),
  'sign-up close': switchingSignUp(
    true,
    'Sign-up is closed. Members can still invite a friend by address.',
  ),
  'sign-up open': switchingSignUp(false, 'Sign-up is open.'),
}
