/** The letters that have reached the players of one game. */
import type { Caught } from '../support/mail-catcher.js'
import type { Member } from '../support/members.js'

/** A number is the round of a turn notice. */
export type Topic = number | 'restored' | 'result'

interface Received {
  readonly replyTo: string
  /** One for each time that it came. */
  readonly messageIds: (string | undefined)[]
}

function topicOf({ text = '', attachments }: Caught): Topic | null {
  if (/^.*restored from a backup/.test(text)) return 'restored'
  const [, round] = /^Your move: \S+, \D*(\d+)/.exec(text) ?? []
  if (round) return Number(round)
  return attachments.length > 0 ? 'result' : null
}

export class GameLetters {
  readonly #letters = new Map<string, Received>()

  add(letter: Caught): void {
    const topic = topicOf(letter)
    if (!topic) return
    const key = `${letter.recipient} ${topic}`
    const replyTo = letter.replyTo?.[0]?.address ?? ''
    const received = this.#letters.get(key) ?? { replyTo, messageIds: [] }
    received.messageIds.push(letter.messageId)
    this.#letters.set(key, received)
  }

  /** Nothing until that letter has come. */
  replyAddressOf({ email }: Member, topic: Topic): string | undefined {
    return this.#letters.get(`${email} ${topic}`)?.replyTo
  }

  /** A letter whose sender was killed may come again, but must then be known for the same one. */
  get hasDouble(): boolean {
    return [...this.#letters.values()].some(({ messageIds }) => new Set(messageIds).size > 1)
  }

  get repeats(): number {
    return [...this.#letters.values()].reduce((sum, each) => sum + each.messageIds.length - 1, 0)
  }
}
