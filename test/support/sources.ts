import { readdirSync, readFileSync } from 'node:fs'

/** The paths of all that people wrote in a folder: no generated code, and no fixtures. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${parentPath}/${name}`.replaceAll('\\', '/'))
    .filter((path) => !/\/(generated|fixtures)\//.test(path))

export const sourcesIn = (folder) =>
  filesIn(folder)
    .filter((path) => /\.(tsx?|m?js)$/.test(path))
    .map((path) => ({ path, code: readFileSync(path, 'utf8') }))
