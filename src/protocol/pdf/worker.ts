export { renderPdf as default } from './render.js'
