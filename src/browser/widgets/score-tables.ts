/** Says that a table scrolls sideways. The server can only guess so from its number of columns. */

export function markWideTables(): void {
  for (const box of document.querySelectorAll('.scores')) {
    const observer = new ResizeObserver(() => {
      const fit = box.scrollWidth > box.clientWidth ? 'overflows' : 'fits'
      box.previousElementSibling?.setAttribute('class', `scrolls ${fit}`)
    })
    for (const each of [box, ...box.children]) observer.observe(each)
  }
}
