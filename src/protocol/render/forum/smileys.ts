/**
 * Forums turn `:)`, `;-)`, `:cool:`, `8-)` and the like into pictures. A score, a card such as `:2y`
 * and the start of an address are none of those.
 */
const SMILEY_START = /[:;](?=[^\s\d])(?!\/\/)|[8B](?=-\))|(?<![\d.,:])8(?=\))/g

/** A forum stores these as entities, whose `;` makes a wink of the bracket after them. */
const ENTITY_BEFORE_BRACKET = /["'&>](?=-?\))/g

/** A word joiner cannot be seen, and keeps the forum from finding the smiley. */
export const breakSmileys = (text: string): string =>
  text.replace(SMILEY_START, '$&\u2060').replace(ENTITY_BEFORE_BRACKET, '$&\u2060')
