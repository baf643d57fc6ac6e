/** The files that commands read and write. `-` is standard input. */
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { MAX_FILE_BYTES } from '../protocol/sources/limits.js'
import { SetupError } from '../support/failure.js'
import type { Words } from '../support/words.js'

/** Turns a file system error into a sentence for the user. */
function failWith(
  sentence: 'command.cannot-read' | 'command.cannot-write',
  path: string,
  words: Words,
): (error: NodeJS.ErrnoException) => never {
  return ({ code = '' }) => {
    throw new SetupError(words.say(sentence, { path, code }))
  }
}

/** Stops just past the limit, so that an endless input is refused too. */
async function readStart(path: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    chunks.push(chunk)
    length += chunk.length
    if (length > MAX_FILE_BYTES) break
  }
  return Buffer.concat(chunks)
}

export const readInput = (path: string, words: Words): Promise<Buffer> =>
  readStart(path).catch(failWith('command.cannot-read', path, words))

/** The one of `choices` that the path's ending names. */
export function byEnding<T>(path: string, choices: Readonly<Record<string, T>>, words: Words): T {
  const choice = new Map(Object.entries(choices)).get(extname(path).slice(1).toLowerCase())
  if (choice) return choice
  const endings = Object.keys(choices).map((ending) => `.${ending}`)
  throw new SetupError(words.say('command.ending', { path, endings: endings.join(', ') }))
}

export async function save(path: string, content: Buffer | string, words: Words): Promise<void> {
  await writeFile(path, content).catch(failWith('command.cannot-write', path, words))
  console.log(words.say('command.written', { path }))
}
