/** All the slow drawing. A server runs it in a worker thread, and a command calls it directly. */

export { renderBook as book, renderPdf as pdf } from './pdf/render.js'
export { renderPng as png, renderSvg as svg } from './svg/image.js'
