/** A picture as an SVG or PNG file. */
import { Resvg } from '@resvg/resvg-js'
import { renderToString } from 'preact-render-to-string'
import { FACE_PATHS } from '../drawing/fonts.js'
import { PAGE } from '../drawing/page.js'
import { drawPicture, type Picture } from '../drawing/picture.js'
import { Shapes } from './shapes.js'

const SVG_PIXELS_PER_POINT = 1.5
const PNG_WIDTH = { preview: 1200, blank: 1600 }
/** A very long game is drawn narrower, so that its PNG takes bounded memory. */
const MOST_PIXELS = 12_000_000

/** Each text has the name of its face as a class. */
const FACES_CSS = [
  '.bold{font-weight:bold}',
  '.italic{font-style:italic}',
  ".title{font-family:'PT Serif',Georgia,serif;font-weight:bold}",
].join('')

function drawSvg(picture: Picture): { svg: string; height: number } {
  const { page, height } = drawPicture(picture)
  const markup = renderToString(
    // biome-ignore lint/a11y/noSvgWithoutTitle: the picture opens with its title as text
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${PAGE.width} ${height}`}
      width={PAGE.width * SVG_PIXELS_PER_POINT}
      height={height * SVG_PIXELS_PER_POINT}
      xml:space="preserve"
      xml:lang={picture.sheet.language}
      font-family="'PT Sans', 'Trebuchet MS', Arial, sans-serif"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <style>{FACES_CSS}</style>
      <rect width="100%" height="100%" fill="#fff" />
      <Shapes shapes={page.shapes} fixTextWidths />
    </svg>,
  )
  // Preact leaves ">" as it is, but XML forbids "]]>" in text, and a name or a comment may hold it.
  return { svg: markup.replaceAll(']]>', ']]&gt;'), height }
}

export const renderSvg = (picture: Picture): string => drawSvg(picture).svg

export function renderPng(picture: Picture): Buffer {
  const { svg, height } = drawSvg(picture)
  const wantedWidth = picture.position ? PNG_WIDTH.preview : PNG_WIDTH.blank
  const greatestWidth = Math.sqrt((MOST_PIXELS * PAGE.width) / height)
  const width = Math.floor(Math.min(wantedWidth, greatestWidth))
  const usedFonts = Object.entries(FACE_PATHS).filter(([face]) => svg.includes(`class="${face}"`))
  const image = new Resvg(svg, {
    fitTo: { mode: 'width', value: width },
    font: { loadSystemFonts: false, fontFiles: usedFonts.map(([, path]) => path) },
  })
  return image.render().asPng()
}
