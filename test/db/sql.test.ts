/** The compiler cannot see into hand-written SQL, so these tests hold it to the Prisma schema. */
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sourcesIn } from '../support/sources.js'

const SQL_CALL =
  /\$(query|execute)Raw|Prisma\.(sql|raw)\b|\.query[(<]|\bcolumn(<.*>)?\((pool|client)/
const SQL_WORDS = /\b(SELECT|INSERT INTO|DELETE FROM|UPDATE "|DECLARE)/
const STRING = /`[^`]*`|'[^'\n]*'/g
const COMMENT = /\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm

/** The columns of each table, by their names in the database. */
function readSchema() {
  const schema = readFileSync('prisma/schema.prisma', 'utf8')
  const models = [...schema.matchAll(/^model (\w+) \{([\s\S]*?)^\}/gm)]
  const isModel = (type) => models.some(([, name]) => name === type)
  const columnsIn = (body) =>
    [...body.matchAll(/^ +(\w+) +(\w+)(?:.*@map\("(\w+)"\))?/gm)]
      .filter(([, , type]) => !isModel(type))
      .map(([, field, , mapped]) => mapped ?? field)
  return new Map(models.map(([, name, body]) => [name, columnsIn(body)]))
}

const tables = readSchema()
const sources = sourcesIn('src')
const statements = sources.flatMap(({ path, code }) => {
  const strings = code.replace(COMMENT, '').match(STRING) ?? []
  return strings.filter((text) => SQL_WORDS.test(text)).map((text) => ({ path, text }))
})

/**
 * Keywords are in capitals, so a table is a quoted name with a capital, and any other name is a
 * column, unless it is a function, a type or an alias.
 */
function namesIn(text) {
  const sql = text
    .slice(1, -1)
    .replace(/\$\{[^}]*\}|'[^']*'|::\w+|\b[a-z_]+(?=\()/g, ' ')
    .replace(/\b(interval|epoch|excluded|true)\b/g, ' ')
  const alias = /(?:\bAS|"[A-Z]\w+"|\)) "?([a-z]\w*)|(\w+) AS \(/g
  const aliases = [...sql.matchAll(alias)].map(([, after, before]) => after ?? before)
  const words = [...sql.matchAll(/"(\w+)"|\b([a-z]\w*)/g)].map(([, quoted, bare]) => quoted ?? bare)
  return {
    tableNames: words.filter((word) => /^[A-Z]/.test(word)),
    columnNames: words.filter((word) => /^[a-z]/.test(word) && !aliases.includes(word)),
  }
}

function unknownNamesIn(text) {
  const { tableNames, columnNames } = namesIn(text)
  // The other statements are about PostgreSQL's own tables.
  if (tableNames.length === 0) return []
  const columns = tableNames.flatMap((name) => tables.get(name) ?? [])
  return [
    ...tableNames.filter((name) => !tables.has(name)),
    ...columnNames.filter((name) => !columns.includes(name)),
  ]
}

test('hand-written SQL stands only in db and in the store of games', () => {
  const callers = sources.filter(({ code }) => SQL_CALL.test(code))
  const paths = [...callers, ...statements].map(({ path }) => path)
  expect(paths).toContain('src/play/store/commit.ts')
  expect(paths.filter((path) => !/^src\/(db|play\/store)\//.test(path))).toEqual([])
})

test('it names only tables and columns of the Prisma schema', () => {
  const onOurTables = statements.filter(({ text }) => namesIn(text).tableNames.length > 0)
  expect(onOurTables.length).toBeGreaterThanOrEqual(15)
  const faults = onOurTables.flatMap(({ path, text }) =>
    unknownNamesIn(text).map((name) => `${path}: ${name}`),
  )
  expect(faults).toEqual([])
})

test.each([
  ['`SELECT 1 FROM "Games"`', 'Games'],
  ['`SELECT 1 FROM "Game" WHERE leter = 1`', 'leter'],
  ['`SELECT "leaveUntil" FROM "Game"`', 'leaveUntil'],
  ['`SELECT "tournamentId" FROM "GameSet"`', 'tournamentId'],
])('the check finds the slip in %s', (text, name) => {
  expect(unknownNamesIn(text)).toEqual([name])
})
