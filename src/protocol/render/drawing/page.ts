/** A page as a list of shapes, in points from its top left corner. PDF and SVG both draw it. */
import { NEUTRAL } from '../palette.js'
import type { Face, FontName } from './fonts.js'
import { measureText } from './text-runs.js'

/** A4, landscape. */
export const PAGE = { width: 841.89, height: 595.28 }
export const LEFT = 30
export const RIGHT = PAGE.width - 30
export const TOP = 26
export const BOTTOM = PAGE.height - 28

export type Point = readonly [x: number, y: number]

export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** How a shape is filled and outlined. */
export interface Finish {
  readonly fill?: string
  readonly stroke?: string
  readonly weight?: number
  readonly dash?: readonly number[]
}

export type Shape =
  | ({ readonly kind: 'boxes'; readonly boxes: readonly Box[]; readonly radius: number } & Finish)
  | ({ readonly kind: 'lines'; readonly lines: readonly (readonly Point[])[] } & Finish)
  | {
      readonly kind: 'text'
      readonly text: string
      readonly at: Point
      readonly font: FontName
      readonly size: number
      readonly width: number
      readonly colour: string
    }
  | { readonly kind: 'link'; readonly box: Box; readonly url: string }

export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>

export interface TextStyle {
  readonly size: number
  readonly face?: Face
  readonly colour?: string
  readonly align?: 'left' | 'centre' | 'right'
  /** The greatest width. Wider text is set smaller, never cut. */
  readonly fit?: number
}

/** The share of a text's width that lies to the left of its anchor. */
const SHIFT = { left: 0, centre: 0.5, right: 1 }
/** Half the height of a digit, in ems. */
const HALF_DIGIT = 0.35

export class Page {
  readonly shapes: Shape[] = []

  box(box: Box, finish: Finish, radius = 0): void {
    this.shapes.push({ kind: 'boxes', boxes: [box], radius, ...finish })
  }

  boxes(boxes: readonly Box[], finish: Finish): void {
    this.shapes.push({ kind: 'boxes', boxes, radius: 0, ...finish })
  }

  disc([x, y]: Point, radius: number, finish: Finish): void {
    const square = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }
    this.box(square, finish, radius)
  }

  lines(lines: readonly (readonly Point[])[], finish: Finish): void {
    if (lines.length > 0) this.shapes.push({ kind: 'lines', lines, ...finish })
  }

  link(box: Box, url: string): void {
    this.shapes.push({ kind: 'link', box, url })
  }

  /** Sets text with its digits centred on `y`, and returns its width. */
  text(source: string, [x, y]: Point, style: TextStyle): number {
    if (source === '') return 0
    const { runs, width } = measureText(source, style.face ?? 'regular')
    const size = Math.min(style.size, (style.fit ?? Number.POSITIVE_INFINITY) / width)
    const colour = style.colour ?? NEUTRAL.pen
    let left = x - SHIFT[style.align ?? 'left'] * width * size
    for (const run of runs) {
      const at: Point = [left, y + HALF_DIGIT * size]
      this.shapes.push({ ...run, kind: 'text', at, size, width: run.width * size, colour })
      left += run.width * size
    }
    return width * size
  }
}

export const centreOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2]

/** A horizontal line. */
export const across = (y: number, from: number, to: number): Point[] => [
  [from, y],
  [to, y],
]

/** A vertical line. */
export const down = (x: number, from: number, to: number): Point[] => [
  [x, from],
  [x, to],
]
