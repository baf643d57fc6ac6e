/** The layouts in `templates/`. Whatever an HTML one prints with `<%=` is escaped. */
import { Eta } from 'eta'
import { packagePath } from './package-root.js'

const shared = { views: packagePath('templates'), cache: true }
const html = new Eta(shared)
const plain = new Eta({ ...shared, autoEscape: false })

export const renderHtml = (template: string, data: object): string =>
  html.render(`/${template}.html.eta`, data)

export const renderText = (template: string, data: object): string =>
  plain.render(`/${template}.txt.eta`, data)
