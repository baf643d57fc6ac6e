/** Times a warm 4x6 blank and a bare pdfkit page with a 20 × 20 table, by turns. */
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { renderPdf } from '../src/protocol/render/pdf/render.js'
import { layOutSheet } from '../src/protocol/sheet/lay-out-sheet.js'
import { readProtocol } from '../src/protocol/text/read.js'
import { packagePath } from '../src/support/package-root.js'
import { wordsIn } from '../src/support/words.js'

const WARM_UP = 30
const RUNS = 100
const SIDE = 20

/** In a built-in font, which pdfkit does not have to embed: the strictest yardstick. */
function barePage(): Promise<Buffer> {
  const document = new PDFDocument({ size: 'A4', layout: 'landscape' }).fontSize(9)
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const [x, y] = [20 + 40 * (cell % SIDE), 20 + 26 * Math.floor(cell / SIDE)]
    document.rect(x, y, 40, 26).stroke()
    document.text(String(cell * 37), x + 3, y + 8, { lineBreak: false })
  }
  document.end()
  return buffer(document)
}

const protocol = readProtocol(
  readFileSync(process.argv[2] ?? packagePath('templates/sample-game.txt')),
)
const blank = (): Promise<Buffer> => renderPdf(layOutSheet(protocol, wordsIn('ru')))

async function timed(draw: () => Promise<Buffer>): Promise<number> {
  const start = performance.now()
  await draw()
  return performance.now() - start
}

function median(times: readonly number[]): number {
  const warm = times.slice(WARM_UP).sort((a, b) => a - b)
  return warm[RUNS / 2] ?? 0
}

const bareTimes: number[] = []
const blankTimes: number[] = []
for (let run = 0; run < WARM_UP + RUNS; run++) {
  bareTimes.push(await timed(barePage))
  blankTimes.push(await timed(blank))
}
const kilobytes = (await blank()).length / 1000

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${RUNS} runs
Bare page:  ${median(bareTimes).toFixed(1)} ms
4x6 blank:  ${median(blankTimes).toFixed(1)} ms
Ratio:      ${(median(blankTimes) / median(bareTimes)).toFixed(2)}
Size:       ${kilobytes.toFixed(1)} kB`)
