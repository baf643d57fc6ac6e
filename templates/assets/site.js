// Every page works without this. It only fetches the pages that a reload would, and blends them in.
const POLL_MS = 4000
const TYPING_MS = 250
const main = () => document.getElementById('main')
const moveForm = () => document.getElementById('move-form')

/** Unsent text outlives the sending of another form. */
const DRAFTS = 'textarea[id]:not([readonly])'
const draftKey = ({ id }) => `${main().dataset.path}#${id}`

/** Goes up with each change, so that an answer to an older state of the form is dropped. */
let edition = 0
let timer

/** What the reader has opened or typed outside the move form survives an update. */
function keepsOwn(attribute, element) {
  if (attribute === 'data-touched') return true
  if (attribute === 'open') return element.open || element.dataset.touched
  return (
    ['value', 'selected'].includes(attribute) &&
    !element.closest('#move-form') &&
    element.type !== 'hidden'
  )
}

const pageAt = async (...request) =>
  new DOMParser().parseFromString(await (await fetch(...request)).text(), 'text/html')

async function show(url) {
  const asked = ++edition
  try {
    const page = await pageAt(url)
    if (asked !== edition) return
    if (!page.getElementById('state')) throw new Error('Not a page of a game')
    const callbacks = {
      beforeAttributeUpdated: (attribute, element) => !keepsOwn(attribute, element),
      beforeNodeMorphed: (element) => !['TEXTAREA', 'NOSCRIPT'].includes(element.nodeName),
    }
    const isTyping = document.activeElement.matches('input:not([type=radio])')
    for (const each of page.querySelectorAll('noscript')) each.replaceChildren()
    Idiomorph.morph(main(), page.getElementById('main'), { ignoreActiveValue: isTyping, callbacks })
    history.replaceState(null, '', url)
  } catch {
    const verdict = document.querySelector('#verdict p')
    if (verdict && asked === edition) verdict.textContent = main().dataset.offline
  } finally {
    if (asked === edition) document.body.classList.remove('busy')
  }
}

function addressOf(form) {
  const fields = new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== ''))
  return `${main().dataset.path}?${fields}`
}

function updateSoon(delay, source) {
  // Going back to the controls gives up the typed text, which would override them.
  if (source.name !== 'typed') source.form.elements.typed.value = ''
  document.body.classList.add('busy')
  edition++
  clearTimeout(timer)
  timer = setTimeout(() => moveForm() && show(addressOf(moveForm())), delay)
}

function press(button) {
  const { elements } = button.form
  for (const [name, value] of new URLSearchParams(button.value)) {
    const input = elements[name]
    // Counted here, so that quick presses add up before the server has answered.
    const stepped = Math.max(
      Number(input.min),
      Number(input.value || input.placeholder) + Number(button.dataset.by),
    )
    input.value = button.dataset.by ? stepped : value
  }
  updateSoon(button.dataset.by ? TYPING_MS : 0, button)
}

document.addEventListener('click', (event) => {
  const button = event.target.closest('#move-form button[name=set]')
  const step = event.target.closest('.steps a')
  const summary = event.target.closest('summary')
  if (summary) summary.parentElement.dataset.touched = 'yes'
  if (button || step) event.preventDefault()
  if (button) press(button)
  if (step) show(step.href)
})

document.addEventListener('input', ({ target }) => {
  if (target.closest('#move-form')) updateSoon(target.type === 'radio' ? 0 : TYPING_MS, target)
  if (target.matches(DRAFTS)) sessionStorage.setItem(draftKey(target), target.value)
})

for (const box of document.querySelectorAll(DRAFTS))
  box.value = sessionStorage.getItem(draftKey(box)) ?? box.value

document.addEventListener('submit', ({ target }) => {
  for (const box of target.querySelectorAll(DRAFTS)) sessionStorage.removeItem(draftKey(box))
  edition++
  clearTimeout(timer)
})

async function poll() {
  const { version, path } = main().dataset
  if (!version || document.hidden) return
  const response = await fetch(`${path}/version`).catch(() => null)
  if (!response?.ok || (await response.text()) === main().dataset.version) return
  const address = new URL(
    moveForm() ? addressOf(moveForm()) : path + location.search,
    location.href,
  )
  address.searchParams.delete('done')
  await show(address)
}
setInterval(poll, POLL_MS)
document.addEventListener('visibilitychange', poll)

const zones = document.querySelector('select[name=timeZone][autocomplete=off]')
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone
if ([...(zones?.options ?? [])].some(({ value }) => value === zone)) zones.value = zone

/** Where the clipboard is closed to us, as on plain HTTP, the address itself shows the text to copy. */
async function copy(address, text, source) {
  try {
    // Safari lets a page write only during the click itself, so it is handed the promise.
    const blob = text.then((each) => new Blob([each], { type: 'text/plain' }))
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])
    source.parentElement.querySelector('output').value = source.dataset.copied
  } catch {
    location.assign(address)
  }
}

document.addEventListener('submit', (event) => {
  const form = event.target
  if (form.id !== 'share-form') return
  event.preventDefault()
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`
  copy(
    address,
    pageAt(address).then((page) => page.getElementById('shared').value),
    form,
  )
})

document.addEventListener('click', (event) => {
  const link = event.target.closest('a[data-copied]')
  if (!link) return
  event.preventDefault()
  copy(
    link.href,
    fetch(link.href).then((response) => (response.ok ? response.text() : Promise.reject())),
    link,
  )
})

document.getElementById('shared')?.select()

// The server can only guess from the number of columns whether a table fits.
for (const box of document.querySelectorAll('.scores')) {
  const observer = new ResizeObserver(() => {
    box.previousElementSibling.className = `scrolls ${box.scrollWidth > box.clientWidth ? 'overflows' : 'fits'}`
  })
  for (const each of [box, box.firstElementChild]) observer.observe(each)
}

document
  .getElementById('new-tournament')
  ?.addEventListener('change', async ({ currentTarget: form }) => {
    const asked = ++edition
    const page = await pageAt('/tournaments/finish', {
      method: 'POST',
      body: new URLSearchParams(new FormData(form)),
    }).catch(() => null)
    if (asked === edition)
      document.getElementById('finish').textContent =
        page?.getElementById('finish')?.textContent ?? ''
  })
