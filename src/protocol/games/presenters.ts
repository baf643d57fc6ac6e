import { aktsionerPresenter } from './aktsioner/index.js'
import { breakingBlackPresenter } from './breaking-black/index.js'
import { brokerPresenter } from './broker/index.js'
import { businessPresenter } from './business/index.js'
import type { Presenter } from './presenter.js'

const PRESENTERS: Readonly<Record<string, Presenter>> = {
  aktsioner: aktsionerPresenter,
  broker: brokerPresenter,
  business: businessPresenter,
  'breaking-black': breakingBlackPresenter,
}

export function presenterOf(ruleset: string): Presenter {
  const presenter = PRESENTERS[ruleset]
  if (!presenter) throw new Error(`Nothing can draw ${ruleset}`)
  return presenter
}
