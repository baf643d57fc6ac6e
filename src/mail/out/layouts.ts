/** The two layouts of a letter, in `templates/letters`. */
import { Eta } from 'eta'
import { packagePath } from '../../support/package-root.js'

const options = { views: packagePath('templates/letters'), cache: true }
const escaping = new Eta(options)
const verbatim = new Eta({ ...options, autoEscape: false })

/** Whatever the layout prints with `<%=` is escaped. */
export const fillHtmlLayout = (data: object): string => escaping.render('/letter.html.eta', data)

export const fillTextLayout = (data: object): string => verbatim.render('/letter.txt.eta', data)
