import { aktsionerPresenter } from './aktsioner/index.js'
import type { Presenter } from './presenter.js'

const PRESENTERS: Readonly<Record<string, Presenter>> = { aktsioner: aktsionerPresenter }

export function presenterOf(ruleset: string): Presenter {
  const presenter = PRESENTERS[ruleset]
  if (!presenter) throw new Error(`Nothing can draw ${ruleset}`)
  return presenter
}
