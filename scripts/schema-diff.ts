/** Prints the SQL that prisma/migrations lack against the schema, and fails if there is any. */
import { readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { migrate } from '../src/db/migrate.js'
import { poolOver } from '../src/db/pglite-pool.js'

// The package's entry imports its .wasm as a bundler would, so it is put together by hand here.
const entry = import.meta.resolve('@prisma/schema-engine-wasm')
const glue = await import(new URL('schema_engine_bg.js', entry).href)
// Node's type declarations leave WebAssembly out.
const { WebAssembly } = globalThis as unknown as {
  WebAssembly: {
    instantiate(
      bytes: Buffer,
      imports: object,
    ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>
  }
}
const { instance } = await WebAssembly.instantiate(
  readFileSync(new URL('schema_engine_bg.wasm', entry)),
  {
    './schema_engine_bg.js': glue,
  },
)
glue.__wbg_set_wasm(instance.exports)
instance.exports.__wbindgen_start()

const path = process.argv[2] ?? 'prisma/schema.prisma'
const content = readFileSync(path, 'utf8')
const files = [{ path, content }]
const database = await PGlite.create()
await migrate(poolOver(database))

const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database))
const engine = await glue.SchemaEngine.new({ datamodels: [[path, content]] }, () => {}, adapter)
const { stdout, exitCode } = await engine.diff({
  from: { tag: 'schemaDatasource', files, configDir: '.' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
})
console.log(exitCode === 0 ? '-- The migrations match the schema.' : stdout.trimEnd())
process.exit(exitCode)
