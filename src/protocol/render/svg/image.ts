/** A picture as SVG or PNG. */
import { Resvg } from '@resvg/resvg-js'
import { renderHtml } from '../../../support/templates.js'
import { FONT_PATHS, setText } from '../drawing/fonts.js'
import { PAGE } from '../drawing/page.js'
import { drawPicture, type Picture } from '../drawing/picture.js'

const WIDTH = { preview: 1200, blank: 1600 }
/** The longest game must not take the memory of a hundred short ones. */
const MOST_PIXELS = 12_000_000

function drawSvg(picture: Picture): { svg: string; height: number } {
  const { page, height } = drawPicture(picture)
  const svg = renderHtml('picture', {
    shapes: page.shapes,
    width: PAGE.width,
    height,
    sheet: picture.sheet,
    setText,
  })
  return { svg, height }
}

export const renderSvg = (picture: Picture): string => drawSvg(picture).svg

export function renderPng(picture: Picture): Buffer {
  const { svg, height } = drawSvg(picture)
  const wanted = picture.position ? WIDTH.preview : WIDTH.blank
  const value = Math.floor(Math.min(wanted, Math.sqrt((MOST_PIXELS * PAGE.width) / height)))
  const fontFiles = Object.entries(FONT_PATHS).flatMap(([face, path]) =>
    svg.includes(`class="${face}"`) ? path : [],
  )
  return new Resvg(svg, {
    fitTo: { mode: 'width', value },
    font: { loadSystemFonts: false, fontFiles },
  })
    .render()
    .asPng()
}
