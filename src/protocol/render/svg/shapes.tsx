/** A page's shapes as SVG elements. They have no style attributes, which the site forbids. */
import type { JSX } from 'preact'
import { offsets } from '../../lists.js'
import { fontOf, isFace } from '../drawing/fonts.js'
import type { Finish, Point, Shape, ShapeOf } from '../drawing/page.js'

/** Hundredths of a point are finer than any screen, and keep the file small. */
const round = (length: number): number => Math.round(length * 100) / 100

function strokeAttributes({ stroke, weight = 1, dash = [] }: Finish): object {
  if (!stroke) return {}
  return { stroke, 'stroke-width': weight, 'stroke-dasharray': dash.join(' ') || undefined }
}

function Text({ shape, fixWidth }: { shape: ShapeOf<'text'>; fixWidth: boolean }): JSX.Element {
  const { text, at, font, size, colour } = shape
  const width = fixWidth && {
    textLength: round(shape.width),
    lengthAdjust: 'spacingAndGlyphs',
  }
  const [x, y] = at.map(round)
  return (
    <text x={x} y={y} font-size={round(size)} fill={colour} class={font} {...width}>
      {text}
    </text>
  )
}

/** The reader may have no font for these letters, so they are drawn as shapes. */
function Outlines({ shape }: { shape: ShapeOf<'text'> }): JSX.Element {
  const { text, at, size, colour } = shape
  const font = fontOf(shape.font)
  const { glyphs, positions } = font.layout(text)
  const starts = offsets(positions.map(({ xAdvance }) => xAdvance))
  const paths = glyphs.map(({ path }, index) => {
    const { xOffset = 0, yOffset = 0 } = positions[index] ?? {}
    return path.translate((starts[index] ?? 0) + xOffset, yOffset).toSVG()
  })
  const scale = size / font.unitsPerEm
  const transform = `translate(${at.map(round).join(' ')}) scale(${scale} ${-scale})`
  return (
    <path fill={colour} transform={transform} d={paths.join('')}>
      <title>{text}</title>
    </path>
  )
}

function Boxes({ shape }: { shape: ShapeOf<'boxes'> }): JSX.Element {
  const rects = shape.boxes.map(({ x, y, width, height }) => (
    <rect
      x={round(x)}
      y={round(y)}
      width={round(width)}
      height={round(height)}
      rx={shape.radius ? round(shape.radius) : undefined}
      fill={shape.fill ?? 'none'}
      {...strokeAttributes(shape)}
    />
  ))
  return <>{rects}</>
}

function pathThrough(points: readonly Point[]): string {
  const coordinates = points.map(([x, y]) => `${round(x)} ${round(y)}`)
  return `M${coordinates.join('L')}`
}

function Lines({ shape }: { shape: ShapeOf<'lines'> }): JSX.Element {
  return <path fill="none" {...strokeAttributes(shape)} d={shape.lines.map(pathThrough).join('')} />
}

interface ShapesProps {
  readonly shapes: readonly Shape[]
  /** Gives each text its width, so that it keeps to its cell in whatever font the reader has. */
  readonly fixTextWidths?: boolean
}

export function Shapes({ shapes, fixTextWidths = false }: ShapesProps): JSX.Element {
  const elements = shapes.map((shape) => {
    if (shape.kind === 'text' && !isFace(shape.font)) return <Outlines shape={shape} />
    if (shape.kind === 'text') return <Text shape={shape} fixWidth={fixTextWidths} />
    if (shape.kind === 'boxes') return <Boxes shape={shape} />
    // A link is only for the PDF.
    return shape.kind === 'lines' && <Lines shape={shape} />
  })
  return <>{elements}</>
}
