import type { Facts, Options } from './game';

/**
 * Gives each of the game's options the value that was wanted, or else its default. Whatever else was sent is ignored.
 * The result is undefined for a game that has no options, and null if a value is not one that the game offers.
 */
export function settleOptions(
  { options }: Facts,
  wanted: Record<string, unknown> | undefined,
  language: Options['language'],
): Options | undefined | null {
  if (!options) return undefined;
  const settled: Options = {};
  for (const [name, values] of Object.entries(options)) {
    const asked = wanted?.[name] ?? (name === 'language' ? language : undefined) ?? values[0];
    settled[name] = values.find((value) => value === asked);
    if (settled[name] === undefined) return null;
  }
  return settled;
}
