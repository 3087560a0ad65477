// What admins have chosen is one fact in the database, which is laid over the environment's settings.
import * as z from 'zod/mini';
import { GAME_TYPES } from '../../../games/catalog';
import { shadesOf } from '../../../protocol/brand';
import type { SiteChoices } from '../../../protocol/http/site-choices';
import type { SiteSettings } from '../../../protocol/site';
import type { Sql } from '../../storage/database';
import { readFact, writeFact } from '../../storage/facts';
import { parseJson } from '../../storage/json';

const FACT = 'site-choices';

const texts = z._default(z.object({ en: z.string(), ar: z.string() }), { en: '', ar: '' });
const optionalText = z._default(z.nullable(z.string()), null);

/** Games are kept as plain names, so that the fact can still be read by a release that lacks one of them. */
const stored = z.object({
  /** This rises with every change. */
  version: z._default(z.number(), 0),
  name: texts,
  colour: optionalText,
  games: z._default(z.nullable(z.array(z.string())), null),
  firstGame: optionalText,
  announcement: texts,
  allowsStrangers: z._default(z.boolean(), true),
  logo: optionalText,
});

export interface Stored extends SiteChoices {
  version: number;
  logo: string | null;
}

/** Puts a list of games in the catalogue's order. A list of all the games, or of none, becomes null. */
export function tidyGames(names: string[] | null): SiteChoices['games'] {
  const games = GAME_TYPES.filter((type) => names?.includes(type));
  return games.length > 0 && games.length < GAME_TYPES.length ? games : null;
}

export async function readChoices(sql: Sql): Promise<Stored> {
  const { games, firstGame, ...rest } = parseJson(stored, (await readFact(sql, FACT)) ?? '{}');
  return {
    ...rest,
    games: tidyGames(games),
    firstGame: GAME_TYPES.find((type) => type === firstGame) ?? null,
  };
}

export const writeChoices = (sql: Sql, choices: Stored): Promise<void> =>
  writeFact(sql, FACT, JSON.stringify(choices));

/** A text that was given in one language only is shown in both. */
export function withChoices(defaults: SiteSettings, choices: Stored): SiteSettings {
  const { name, announcement, colour, logo, allowsStrangers } = choices;
  const games = choices.games ?? defaults.games;
  const ownArabicName = defaults.name.ar === defaults.name.en ? null : defaults.name.ar;
  const en = name.en || defaults.name.en || name.ar || null;
  return {
    ...defaults,
    name: { en, ar: name.ar || ownArabicName || en },
    brand: colour ? shadesOf(colour) : null,
    logo,
    games,
    firstGame:
      [choices.firstGame, defaults.firstGame].find((type) => type && games.includes(type)) ?? games[0]!,
    announcement:
      announcement.en || announcement.ar
        ? { en: announcement.en || announcement.ar, ar: announcement.ar || announcement.en }
        : null,
    allowsStrangers,
  };
}
