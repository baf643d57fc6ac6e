/** Addresses that several pages lead to. */

export const gamePath = (id: string): string => `/games/${encodeURIComponent(id)}`

export const studyPath = (id: number): string => `/studies/${id}`

export const playerPath = (name: string): string => `/players/${encodeURIComponent(name)}`

export const signInPath = (next: string): string => `/sign-in?next=${encodeURIComponent(next)}`

/** Lets through only a path of this site, so that a link cannot send its reader elsewhere. */
export const safePath = (path = ''): string => (/^\/(?![/\\])[!-~]*$/.test(path) ? path : '/')

export const memberPath = (id: number): string => `/keeper/members/${id}`
