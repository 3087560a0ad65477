import { tableSizeOf } from './game';
import type { Facts, OptionValue, Options } from './game';

/** Lists the values that an option may have, given the options that come before it. */
export function valuesOf(game: Facts, name: string, chosen: Options | undefined): readonly OptionValue[] {
  const narrowed = game.narrowedOptions?.[name];
  return narrowed?.to[String(chosen?.[narrowed.by])] ?? game.options![name]!;
}

/** A game's name may have a form for its language or its variant, which this picks among the strings. */
export const nameContextOf = (options: Options | undefined): { context?: string } => ({
  context: (options?.language ?? options?.variant) as string | undefined,
});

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
  for (const name of Object.keys(game.options ?? {})) {
    const values = valuesOf(game, name, settled);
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
