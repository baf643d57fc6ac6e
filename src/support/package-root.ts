import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** A path inside the installed package; the same from `src` and from `dist`. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url))

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version
