/**
 * A backup is gzipped lines of JSON. A line that is an array is a mark. Any other line is a row of
 * the table that was last marked. docs/keeping.md describes it.
 */
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { z } from 'zod'
import { errorCodeOf } from '../../support/error-code.js'
import { SetupError } from '../../support/failure.js'

export const FORMAT_NAME = 'gameblank-backup'
export const FORMAT_VERSION = 1
/** Several times the longest row, which is an import. */
const LONGEST_LINE_MB = 16

const headSchema = z.object({ takenAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) })
export type Head = z.infer<typeof headSchema>

const firstLineSchema = z.tuple([z.literal(FORMAT_NAME), z.int(), z.unknown()])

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
const notABackup = (path: string): SetupError =>
  new SetupError(`${path} is not a backup of Gameblank.`)

const GZIP_SIGNATURE = '1f8b'
const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: "it must belong to the server's user",
}

/** The file need not be gzipped, since a browser or an archiver may have unpacked it. */
async function* textOf(path: string): AsyncGenerator<string> {
  try {
    const [start = Buffer.alloc(0)] = await createReadStream(path, { end: 1 }).toArray()
    const isGzipped = start.toString('hex') === GZIP_SIGNATURE
    const file = createReadStream(path)
    // The callback is empty because `pipeline` hands any error to the stream that is read below.
    const bytes = isGzipped ? pipeline(file, createGunzip(), () => {}) : file
    yield* bytes.setEncoding('utf8')
  } catch (error) {
    const code = errorCodeOf(error) ?? ''
    if (code.startsWith('Z_')) throw damaged(path, 'it is cut short, or its bytes have changed')
    throw new SetupError(`Cannot read ${path}: ${READ_FAULTS[code] ?? code}.`)
  }
}

/** Unlike `readline`, this sets a limit on a line, so that a wrong file cannot fill the memory. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = ''
  for await (const text of textOf(path)) {
    const lines = text.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    if (rest.length > LONGEST_LINE_MB * 2 ** 20) {
      throw damaged(path, `a line is over ${LONGEST_LINE_MB} MB`)
    }
    yield* lines
  }
  yield rest
}

function parseShortJson(line: string): unknown {
  try {
    return line.length < 100_000 ? JSON.parse(line) : null
  } catch {
    return null
  }
}

function readHead(path: string, line: string): Head {
  const [, version, head] = firstLineSchema.safeParse(parseShortJson(line)).data ?? []
  if (version && version > FORMAT_VERSION) {
    throw new SetupError(
      `${path} comes from a newer Gameblank (format ${version}). Upgrade this one.`,
    )
  }
  const { data } = headSchema.safeParse(head)
  if (!data) throw notABackup(path)
  return data
}

/** Yields the head first. If the file is not whole, it throws by the end at the latest. */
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
    } else if (line.startsWith('{')) {
      yield ['row', line]
    } else {
      const mark = markSchema.safeParse(parseShortJson(line)).data
      if (!mark) throw damaged(path, 'a line cannot be read')
      if (mark[0] !== 'end') yield mark
      else if (mark[1] === hash.copy().digest('hex')) state = 'end'
      else throw damaged(path, 'its checksum does not match')
    }
    hash.update(`${line}\n`)
  }
  if (state === 'start') throw notABackup(path)
  if (state === 'body') throw damaged(path, 'it is cut short')
}
