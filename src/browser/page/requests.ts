/** Asks the server for the same pages that a link or a form would lead to. */

export async function fetchPage(address: string, request?: RequestInit): Promise<Document> {
  const response = await fetch(address, request)
  return new DOMParser().parseFromString(await response.text(), 'text/html')
}

/** What the form would send, without its files. */
export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  const fields = new URLSearchParams()
  for (const [name, value] of new FormData(form)) {
    if (typeof value === 'string') fields.append(name, value)
  }
  return fields
}
