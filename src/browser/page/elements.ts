/** Finds the parts of a page, each with its type. */

type ElementClass<E extends Element> = abstract new () => E

export function find<E extends Element>(
  selector: string,
  type: ElementClass<E>,
  within: ParentNode = document,
): E | null {
  const element = within.querySelector(selector)
  return element instanceof type ? element : null
}

/** The element that an event happened in, if it matches the selector. */
export function sourceOf<E extends Element>(
  { target }: Event,
  selector: string,
  type: ElementClass<E>,
): E | null {
  const element = target instanceof Element ? target.closest(selector) : null
  return element instanceof type ? element : null
}

export function mainElement(): HTMLElement {
  const main = document.getElementById('main')
  if (!main) throw new Error('The page has no main part')
  return main
}
