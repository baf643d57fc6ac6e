declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate in a matching of the greatest weight, or −1 for one that has none. */
  export default function blossom(
    edges: [one: number, other: number, weight: number][],
    pairsAllItCan: boolean,
  ): number[]
}
