/** All the drawing that takes time. A server runs it in a worker thread, and a command calls it directly. */
export { renderPng as png, renderSvg as svg } from './image.js'
export { renderBook as book, renderPdf as pdf } from './pdf/render.js'
