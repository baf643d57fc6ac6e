/** A warm 4x6 blank against a bare pdfkit page with a 20 × 20 table, timed in turns within one run. */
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

const rounds: { bare: number; blank: number }[] = []
for (let run = 0; run < WARM_UP + RUNS; run++)
  rounds.push({ bare: await timed(barePage), blank: await timed(blank) })
const median = (of: 'bare' | 'blank'): number =>
  rounds
    .slice(WARM_UP)
    .map((round) => round[of])
    .sort((a, b) => a - b)[RUNS / 2] ?? 0

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${RUNS} runs
Bare page:  ${median('bare').toFixed(1)} ms
4x6 blank:  ${median('blank').toFixed(1)} ms
Ratio:      ${(median('blank') / median('bare')).toFixed(2)} (the target is at most 3)
Size:       ${((await blank()).length / 1000).toFixed(1)} kB (the target is under 100)`)
