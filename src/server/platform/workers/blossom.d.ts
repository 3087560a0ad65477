declare module 'edmonds-blossom-fixed' {
  export default function blossom(edges: number[][], maxCardinality: boolean): number[];
}
