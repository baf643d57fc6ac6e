import { getDocumentProxy } from 'unpdf'

/** Each page's pieces of text, with their boxes, as a PDF reader finds them. */
export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes))
  const pages = []
  for (let number = 1; number <= document.numPages; number++) {
    const { items } = await (await document.getPage(number)).getTextContent()
    const pieces = items.filter(({ str }) => str.trim())
    pages.push(
      pieces.map(({ str, transform, width, height }) => ({
        text: str,
        x: transform[4],
        y: transform[5],
        width,
        height,
      })),
    )
  }
  return pages
}

export const pdfText = async (bytes) =>
  (await readPdf(bytes)).flatMap((page) => page.map(({ text }) => text)).join(' ')
