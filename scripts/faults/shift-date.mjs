// Node loads this before the server, which then sees the machine's clock shifted by the
// milliseconds in a file. The file is read each time, so that all processes jump at one moment.
import { readFileSync } from 'node:fs'

const file = new URL(import.meta.url).searchParams.get('file')
const trueNow = Date.now

Date.now = () => trueNow() + Number(readFileSync(file, 'utf8'))
globalThis.Date = new Proxy(Date, {
  construct(target, values, newTarget) {
    return Reflect.construct(target, values.length > 0 ? values : [Date.now()], newTarget)
  },
})
