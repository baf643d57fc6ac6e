/** Seeded choices, and damage to text and bytes. */
import { randomFrom } from '../../src/analysis/random.js'
import { itemAt } from '../support/members.js'

const CHARACTERS = ['', ' ', '\0', '\ud800', '\n', '\r\n', '\t', '\u202e', '\ufeff', '🂡', 'й', 'İ']
const ESCAPES = ['%', '%00', '\\', '"', "'", '{', '{0}']
const CODE = ['<b>', '[/code]', '=1+1', '__proto__', 'constructor']
const SIGNS = ['/', '*', '-', '+', ':', '#', '.', ',', '@', '..']
const NUMBERS = [
  '0',
  '-1',
  '1.5',
  '1e308',
  '2147483648',
  '9007199254740993',
  '9'.repeat(400),
  'NaN',
]
const DATES = ['0000-00-00', '9999-12-31']
const NASTY = [CHARACTERS, ESCAPES, CODE, SIGNS, NUMBERS, DATES].flat()

export class Dice {
  readonly #next: () => number

  constructor(seed: number) {
    this.#next = randomFrom(seed)
  }

  below(limit: number): number {
    return Math.floor(this.#next() * limit)
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0
  }

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.below(items.length))
  }

  nasty(): string {
    return this.pick(NASTY)
  }

  /** Usually one small change, so that the input gets far before it is refused. */
  mutate(text: string): string {
    const at = this.below(text.length + 1)
    const [head, tail] = [text.slice(0, at), text.slice(at)]
    const piece = text.slice(this.below(text.length)).slice(0, 1 + this.below(30))
    const changed = this.pick([
      () => head + this.nasty() + tail,
      () => head + tail.slice(1 + this.below(5)),
      () => head + piece + tail,
      () => head + piece.charAt(0) + tail.slice(1),
      () => head + tail.replace(/\d+/, () => this.pick([String(this.below(300)), this.nasty()])),
      () => head + tail.replace(/\n.*/, ''),
      () => head + tail.replace(/\n.*/, '$&$&'),
      () => (this.oneIn(4) ? head + piece.repeat(this.below(300)) + tail : head),
    ])()
    return this.oneIn(3) ? this.mutate(changed) : changed
  }

  mutateBytes(bytes: Buffer): Buffer {
    return Buffer.from(this.mutate(bytes.toString('latin1')), 'latin1')
  }
}
