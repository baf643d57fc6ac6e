/** The weighted mean of some samples, with its standard error. */
export class Estimate {
  count = 0
  #weight = 0
  #sum = 0
  #sumOfSquares = 0

  add(value: number, weight = 1): void {
    this.count++
    this.#weight += weight
    this.#sum += weight * value
    this.#sumOfSquares += weight * value * value
  }

  get mean(): number {
    return this.count === 0 ? 0 : this.#sum / this.#weight
  }

  /** It holds for samples that were drawn at random, with equal weights. */
  get error(): number {
    const variance = Math.max(0, this.#sumOfSquares / this.#weight - this.mean ** 2)
    return this.count < 2 ? 0.5 : Math.sqrt(variance / (this.count - 1))
  }
}
