import { tableSizeOf } from './game';
import type { Facts, Options } from './game';

/**
 * Gives each of the game's options the value that was wanted, or else its default. Whatever else was sent is ignored.
 * The result is undefined if there is nothing to settle, and null if a value is not one that the game offers.
 */
export function settleOptions(
  game: Facts,
  wanted: Record<string, unknown> | undefined,
  language: Options['language'],
): Options | undefined | null {
  const settled: Options = {};
  for (const [name, values] of Object.entries(game.options ?? {})) {
    const asked = wanted?.[name] ?? (name === 'language' ? language : undefined) ?? values[0];
    settled[name] = values.find((value) => value === asked);
    if (settled[name] === undefined) return null;
  }
  if ((wanted?.seats ?? tableSizeOf(game)) !== tableSizeOf(game)) {
    settled.seats = game.tableSizes?.find((size) => size === wanted?.seats);
    if (settled.seats === undefined) return null;
  }
  return Object.keys(settled).length > 0 ? settled : undefined;
}
