/** What `gameblank doctor` and the keeper's desk say of the server's health. */
import type { Finding } from '../../club/desk/upkeep.js'
import type { Words } from '../../support/words.js'
import type { Settings } from '../settings.js'

export type { Finding }
export type Check = (settings: Settings, words: Words) => Finding[] | Promise<Finding[]>

export const fine = (text: string): Finding => ({ level: 'fine', text })
export const advice = (text: string): Finding => ({ level: 'advice', text })
export const fault = (text: string): Finding => ({ level: 'fault', text })

const LABELS = { fine: 'ok    ', advice: 'note  ', fault: 'FIX   ' }

export const printFinding = ({ level, text }: Finding): string => LABELS[level] + text
export const countLines = (lines: readonly string[], level: Finding['level']): number =>
  lines.filter((line) => line.startsWith(LABELS[level])).length

export const minuteOf = (moment: Date): string =>
  `${moment.toISOString().slice(0, 16).replace('T', ' ')} UTC`
