import { z } from 'zod'

export const moment = z.string().meta({ format: 'date-time' })

/** Without `.000`, as the protocol has it. */
export const stamp = (date: Date): string => date.toISOString().replace('.000Z', 'Z')
