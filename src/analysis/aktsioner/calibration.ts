/**
 * Playouts favour the mover, whose move was searched while the reply was not. These figures
 * correct the odds. `npm run bench:engine -- --only calibration --seeds tuning` fits them in
 * self-play, and prints what is left to correct.
 */
const CORRECTIONS = [
  { fromTurnsLeft: 9, shift: -1.16, slope: 0.95 },
  { fromTurnsLeft: 3, shift: -1.63, slope: 1.26 },
]

export const logOdds = (chances: number): number => Math.log((chances + 0.002) / (1.002 - chances))

export function calibrated(chances: number, turnsLeft: number): number {
  const correction = CORRECTIONS.find(({ fromTurnsLeft }) => turnsLeft >= fromTurnsLeft)
  if (!correction) return chances
  const corrected = correction.shift + correction.slope * logOdds(chances)
  return 1 / (1 + Math.exp(-corrected))
}
