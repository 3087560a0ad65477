import * as z from 'zod/mini';
import { checkedString } from '../fields';
import { SITE_LIMITS, announcementProblems, siteNameProblems } from '../site-choices';
import { cleanName, lowerAccentStacks } from '../text';
import { gameType } from './call';
import type { Call } from './call';

const asOneLine = (text: string): string => lowerAccentStacks(cleanName(text)).replace(/\s+/g, ' ');
const inEachLanguage = <Text extends z.ZodMiniType>(text: Text) => z.object({ en: text, ar: text });

/** An empty text or a null leaves that choice to the environment, or to Dorak's own default. */
const choices = z.object({
  name: inEachLanguage(z.string()),
  colour: z.nullable(z.string().check(z.regex(/^#[\da-fA-F]{6}$/))),
  /** Null offers every game, including those that a later release adds. */
  games: z.nullable(z.array(gameType).check(z.minLength(1))),
  firstGame: z.nullable(gameType),
  announcement: inEachLanguage(z.string()),
  allowsStrangers: z.boolean(),
});

/** `shown` is what pages are given, once the defaults have been filled in. */
const reply = z.object({
  choices,
  shown: z.object({
    name: inEachLanguage(z.nullable(z.string())),
    brand: z.nullable(z.object({ light: z.string(), dark: z.string() })),
    logo: z.nullable(z.string()),
    games: z.array(gameType),
    firstGame: gameType,
    announcement: z.nullable(inEachLanguage(z.string())),
    allowsStrangers: z.boolean(),
  }),
});

export const siteChoiceCalls = {
  'GET /admin/settings': { access: 'admin', summary: 'What admins have chosen for the site', reply },
  'PUT /admin/settings': {
    access: 'admin',
    summary: 'Change the choices that are sent, and leave the others',
    body: z.partial(
      z.extend(choices, {
        name: inEachLanguage(checkedString(siteNameProblems, asOneLine)),
        announcement: inEachLanguage(checkedString(announcementProblems, asOneLine)),
      }),
    ),
    reply,
  },
  'PUT /admin/logo': {
    access: 'admin',
    summary: 'Set the logo from a PNG file in base64, of at most 1.5 MB and 1024 pixels a side',
    body: z.object({ png: z.string() }),
    // Base64 takes four characters for three bytes, and the JSON around it takes a few more.
    bodyBytes: (SITE_LIMITS.uploadBytes * 4) / 3 + 16,
    reply,
  },
  'DELETE /admin/logo': { access: 'admin', summary: 'Go back to Dorak’s own logo', reply },
} as const satisfies Record<string, Call>;

export type SiteChoices = z.output<typeof choices>;
