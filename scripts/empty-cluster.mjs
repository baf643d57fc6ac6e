// Packs a new embedded database for first starts to unpack. Making one takes twice the memory that
// running it does, which a small server lacks.
import { mkdirSync, rmSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { PGlite } from '@electric-sql/pglite'
import { create } from 'tar'

const FOLDER = 'prisma/generated/cluster'

mkdirSync(FOLDER, { recursive: true })
// The build may run on such a server too, and these two save memory.
setFlagsFromString('--liftoff-only')
const database = await PGlite.create(FOLDER, { initDbStartParams: ['-c', 'shared_buffers=16MB'] })
await database.close()
await create({ file: `${FOLDER}.tar.gz`, cwd: FOLDER, gzip: true, portable: true }, ['.'])
rmSync(FOLDER, { recursive: true })
