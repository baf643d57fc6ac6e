/** Reads text in whatever encoding an editor or a terminal saved it. */
import iconv from 'iconv-lite'
import { detectAll } from 'jschardet'

/** The library has names of their own for plain ASCII and for UTF-16 with no byte order mark. */
const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be']
const DETECTION = {
  detectEncodings: [...UNICODE, 'windows-1251', 'koi8-r', 'ibm866'],
  // A protocol may have only two Russian names in it, which gives little confidence.
  minimumThreshold: 0,
}

export function decodeText(bytes: Uint8Array): string {
  // Text with control characters in it, such as a terminal's colours, gets no name.
  const encoding = detectAll(bytes, DETECTION)[0]?.encoding ?? 'utf-8'
  // Only the start is examined, and a long text may leave ASCII further on.
  return iconv.decode(Buffer.from(bytes), encoding === 'ascii' ? 'utf-8' : encoding)
}
