/** Chooses the device's time zone for one who has not chosen any. */

import { find } from '../page/elements.js'

export function chooseOwnTimeZone(): void {
  const zones = find('select[name=timeZone][autocomplete=off]', HTMLSelectElement)
  if (!zones) return
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone
  const isListed = [...zones.options].some(({ value }) => value === own)
  if (isListed) zones.value = own
}
