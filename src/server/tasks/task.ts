import type pg from 'pg'
import type { Context } from '../../db/database.js'
import type { Output } from '../control-socket.js'
import type { Settings } from '../settings.js'

export interface TaskContext extends Context {
  readonly pool: pg.Pool
  readonly settings: Settings
  readonly publicUrl: string
}

export type Task = (context: TaskContext, args: readonly string[], output: Output) => Promise<void>
export type Tasks = Readonly<Record<string, Task>>

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
