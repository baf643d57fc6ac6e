/**
 * Takes hinting and OpenType layout out of a TrueType file. A blank needs neither, and handling them
 * is half of a PDF's time and size. The file is changed in place, so that no offset moves.
 */
const DROPPED_TABLES = ['cvt ', 'fpgm', 'prep', 'GSUB', 'GPOS', 'GDEF', 'kern']
const DIRECTORY = { start: 12, entry: 16 }
const GLYPH_HEADER = 10

function dropInstructions(glyph: Buffer): void {
  const contours = glyph.length > 0 ? glyph.readInt16BE(0) : 0
  if (contours <= 0) return
  const lengthAt = GLYPH_HEADER + 2 * contours
  const length = glyph.readUInt16BE(lengthAt)
  glyph.writeUInt16BE(0, lengthAt)
  glyph.copyWithin(lengthAt + 2, lengthAt + 2 + length).fill(0, glyph.length - length)
}

export function bareFont(file: Buffer): Buffer {
  const tables = new Map<string, Buffer>()
  for (let index = 0; index < file.readUInt16BE(4); index++) {
    const entry = file.subarray(DIRECTORY.start + index * DIRECTORY.entry)
    const tag = entry.toString('latin1', 0, 4)
    tables.set(tag, file.subarray(entry.readUInt32BE(8)).subarray(0, entry.readUInt32BE(12)))
    // Under a name that nobody knows, a table is never read.
    if (DROPPED_TABLES.includes(tag)) entry.write('_', 'latin1')
  }
  const [head, loca, glyf] = ['head', 'loca', 'glyf'].map((tag) => tables.get(tag))
  if (!head || !loca || !glyf) throw new Error('Not a TrueType font')
  const step = head.readInt16BE(50) === 0 ? 2 : 4
  const offsetAt = (at: number): number =>
    step === 2 ? 2 * loca.readUInt16BE(at) : loca.readUInt32BE(at)
  for (let at = step; at < loca.length; at += step)
    dropInstructions(glyf.subarray(offsetAt(at - step), offsetAt(at)))
  return file
}
