/** Takes the text out of a signed letter. Signatures are not verified: the token is the proof. */
import type { Email } from 'postal-mime'

const OPAQUE_SMIME = /^application\/(?:x-)?pkcs7-mime$/
const PGP_START = '-----BEGIN PGP SIGNED MESSAGE-----'
const PGP_END = '-----END PGP SIGNATURE-----'

/** The letter inside an opaque S/MIME signature. An encrypted one throws. */
export async function signedContent({ attachments, html, text }: Email): Promise<Buffer | null> {
  const wrapper = attachments.find(({ mimeType }) => OPAQUE_SMIME.test(mimeType))
  if (!wrapper || html || text || typeof wrapper.content === 'string') return null
  // Both libraries are large and seldom needed, so they are loaded on demand.
  const { ContentInfo, SignedData } = await import('pkijs')
  const { content } = ContentInfo.fromBER(new Uint8Array(wrapper.content))
  const signed = new SignedData({ schema: content }).encapContentInfo.eContent
  return signed ? Buffer.from(signed.getValue()) : null
}

/** Gives the lines with an inline PGP signature taken off. One inside a quotation is left alone. */
export async function withoutPgp(lines: readonly string[]): Promise<string[]> {
  const start = lines.indexOf(PGP_START)
  const end = lines.indexOf(PGP_END, start)
  if (start < 0 || end < 0) return [...lines]
  const { unarmor } = await import('openpgp')
  const { text } = await unarmor(lines.slice(start, end + 1).join('\n'))
  return [...lines.slice(0, start), ...text.split(/\r?\n/), ...lines.slice(end + 1)]
}
