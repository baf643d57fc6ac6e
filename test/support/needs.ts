import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const onPath = (...names) =>
  [...process.env.PATH.split(delimiter), '/usr/sbin']
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync)

export const postgresUrl = process.env.TEST_DATABASE_URL
export const referenceDir = process.env.REFERENCE_DIR
export const chromiumPath = onPath('chromium', 'chromium-browser', 'google-chrome')
export const dovecotPath = onPath('dovecot')
export const postfixPath = onPath('postfix')
export const pgbouncerPath = onPath('pgbouncer')

export const missing = [
  !postgresUrl && 'a PostgreSQL server (set TEST_DATABASE_URL)',
  !referenceDir && 'the reference games (set REFERENCE_DIR)',
  !dovecotPath && 'Dovecot on the PATH',
  !postfixPath && 'Postfix on the PATH',
  !pgbouncerPath && 'PgBouncer on the PATH',
  !chromiumPath && 'Chromium on the PATH',
].filter(Boolean)
