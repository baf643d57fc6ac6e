import { Postponed, type Postponement } from '../../db/outbox.js'

/** How a reader's clocks stand while a letter about play waits. */
export type ClockStop = 'until-sent' | 'bounded' | 'none'

/** A letter that is kept for later. One that stops clocks until it is sent is never given up. */
export class HeldLetter extends Postponed {
  readonly clockStop: ClockStop

  constructor(cause: string, clockStop: ClockStop, terms: Omit<Postponement, 'canExpire'>) {
    super(cause, { ...terms, canExpire: clockStop !== 'until-sent' })
    this.clockStop = clockStop
  }
}
