/** The lines of `gameblank doctor`. */
const FIX = 'FIX   '

export const fine = (text: string): string => `ok    ${text}`
export const advice = (text: string): string => `note  ${text}`
export const fault = (text: string): string => FIX + text
export const isFault = (line: string): boolean => line.startsWith(FIX)
