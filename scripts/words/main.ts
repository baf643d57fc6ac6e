/** Writes the types of the sentences in templates/words, for the compiler to check their uses. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { packagePath } from '../../src/support/package-root.js'
import { declareSentences } from './declare.js'

mkdirSync(packagePath('src/support/generated'), { recursive: true })
writeFileSync(packagePath('src/support/generated/sentences.ts'), declareSentences())
