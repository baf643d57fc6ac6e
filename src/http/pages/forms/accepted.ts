/** Holds the path of the form that was accepted last. The script then drops that form's drafts. */
export const ACCEPTED_COOKIE = 'accepted'
