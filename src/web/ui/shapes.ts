/**
 * Returns the points of the eight-pointed star that the logo, the red discs and the badges use. It is centred
 * on the origin.
 */
export function starPoints(radius: number, depth = 0.765): string {
  return Array.from({ length: 16 }, (_, corner) => {
    const reach = corner % 2 === 0 ? radius : radius * depth;
    const angle = (corner * Math.PI) / 8;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => Math.round(part * reach * 10) / 10).join();
  }).join(' ');
}
