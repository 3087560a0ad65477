// A face is symmetrical, so only its middle and one side are drawn, on a square of 48.
export type FaceArt = [background: string, ...layers: [fill: string, path: string][]];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
