// Every page works without this. It only fetches the pages that a reload would, and blends them in.
const POLL_MS = 4000
const TYPING_MS = 250
const main = () => document.getElementById('main')
const moveForm = () => document.getElementById('move-form')

/** Goes up with each change, so that an answer to an older state of the form is dropped. */
let edition = 0
let timer

/** What the reader has opened or typed outside the move form survives an update. */
function keepsOwn(attribute, element) {
  if (attribute === 'data-touched') return true
  if (attribute === 'open') return element.open || element.dataset.touched
  return ['value', 'selected'].includes(attribute) && !element.closest('#move-form') && element.type !== 'hidden'
}

async function show(url) {
  const asked = ++edition
  try {
    const response = await fetch(url)
    const page = new DOMParser().parseFromString(await response.text(), 'text/html')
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

function updateSoon(delay) {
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
    const stepped = Math.max(Number(input.min), Number(input.value || input.placeholder) + Number(button.dataset.by))
    input.value = button.dataset.by ? stepped : value
  }
  updateSoon(button.dataset.by ? TYPING_MS : 0)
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
  if (target.closest('#move-form')) updateSoon(target.type === 'radio' ? 0 : TYPING_MS)
})

document.addEventListener('submit', () => {
  edition++
  clearTimeout(timer)
})

async function poll() {
  const { version, path } = main().dataset
  if (!version || document.hidden) return
  const response = await fetch(`${path}/version`).catch(() => null)
  if (!response?.ok || (await response.text()) === main().dataset.version) return
  const address = new URL(moveForm() ? addressOf(moveForm()) : path + location.search, location.href)
  address.searchParams.delete('done')
  await show(address)
}
setInterval(poll, POLL_MS)
document.addEventListener('visibilitychange', poll)

const zones = document.querySelector('select[name=timeZone][autocomplete=off]')
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone
if ([...(zones?.options ?? [])].some(({ value }) => value === zone)) zones.value = zone
