/** The evaluator and the quick player, with the weights that `npm run engine:train` wrote. */
import { Planner } from '../plans.js'
import { Evaluator } from './evaluator.js'
import { Network } from './network.js'
import FOR_MORE from './weights-more.json' with { type: 'json' }
import FOR_TWO from './weights-two.json' with { type: 'json' }

const networks = { two: new Network(FOR_TWO), more: new Network(FOR_MORE) }

/** A network learns from its own estimates, and ends up too modest: in self-play its 75% wins about 85%. */
const BOLDNESS = 1.5

/** For choosing moves. */
export const evaluator = new Evaluator(networks)
/** For the chances and the costs that people are told. */
export const calibrated = new Evaluator(networks, BOLDNESS)
export const planner = new Planner(evaluator)
