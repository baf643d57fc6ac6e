/**
 * A backup is gzipped lines of JSON. A line that is an array is a mark; any other is a row of the table last marked.
 * docs/keeping.md describes it.
 */
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { z } from 'zod'
import { SetupError } from '../../support/failure.js'

export const FORMAT_NAME = 'gameblank-backup'
export const FORMAT_VERSION = 1
/** Several times the longest row, which is an import. */
const LONGEST_LINE_MB = 16

const headSchema = z.object({ takenAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) })
export type Head = z.infer<typeof headSchema>

const markSchema = z.union([
  z.tuple([z.literal('table'), z.string()]),
  z.tuple([z.literal('sequence'), z.string(), z.string().regex(/^\d+$/)]),
  /** With the SHA-256 of all before it. */
  z.tuple([z.literal('end'), z.string()]),
])
export type Mark = z.infer<typeof markSchema>

export type Entry = Exclude<Mark, ['end', string]> | ['head', Head] | ['row', string]

const damaged = (path: string, cause: string): SetupError =>
  new SetupError(`${path} is damaged: ${cause}. Try an earlier backup.`)
const foreign = (path: string): SetupError =>
  new SetupError(`${path} is not a backup of Gameblank.`)

/** A browser or an archiver may have unpacked it. */
async function* textOf(path: string): AsyncGenerator<string> {
  try {
    const [start = Buffer.alloc(0)] = await createReadStream(path, { end: 1 }).toArray()
    const file = createReadStream(path)
    // An error of either stream ends the reading of the last.
    const bytes = start.toString('hex') === '1f8b' ? pipeline(file, createGunzip(), () => {}) : file
    yield* bytes.setEncoding('utf8')
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    if (code.startsWith('Z_')) throw damaged(path, 'it is cut short, or its bytes have changed')
    const cause = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
      EACCES: "it must belong to the server's user",
    }[code]
    throw new SetupError(`Cannot read ${path}: ${cause ?? code}.`)
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = ''
  for await (const text of textOf(path)) {
    const lines = text.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    if (rest.length > LONGEST_LINE_MB * 2 ** 20)
      throw damaged(path, `a line is over ${LONGEST_LINE_MB} MB`)
    yield* lines
  }
  yield rest
}

function parsed(line: string): unknown {
  try {
    return line.length < 100_000 ? JSON.parse(line) : null
  } catch {
    return null
  }
}

function readHead(path: string, line: string): Head {
  const [, version, head] =
    z.tuple([z.literal(FORMAT_NAME), z.int(), z.unknown()]).safeParse(parsed(line)).data ?? []
  if (version && version > FORMAT_VERSION)
    throw new SetupError(
      `${path} comes from a newer Gameblank (format ${version}). Upgrade this one.`,
    )
  const { data } = headSchema.safeParse(head)
  if (!data) throw foreign(path)
  return data
}

/** The head first. It throws at the end, at the latest, if the file is not whole. */
export async function* readBackup(path: string): AsyncGenerator<Entry> {
  const hash = createHash('sha256')
  let state: 'start' | 'body' | 'end' = 'start'
  for await (const raw of linesOf(path)) {
    // This drops the CR and the byte-order mark of an unpacked copy that went through Windows.
    const line = raw.trim()
    if (line === '') continue
    if (state === 'end') throw damaged(path, 'it goes on after its end')
    if (state === 'start') {
      yield ['head', readHead(path, line)]
      state = 'body'
    } else if (line.startsWith('{')) yield ['row', line]
    else {
      const mark = markSchema.safeParse(parsed(line)).data
      if (!mark) throw damaged(path, 'a line cannot be read')
      if (mark[0] !== 'end') yield mark
      else if (mark[1] === hash.copy().digest('hex')) state = 'end'
      else throw damaged(path, 'its checksum does not match')
    }
    hash.update(`${line}\n`)
  }
  if (state !== 'end') throw state === 'start' ? foreign(path) : damaged(path, 'it is cut short')
}
