// This feature lets admins make the site their own, and keeps `settings.site` current on every server.
import { isDeepStrictEqual } from 'node:util';
import { SECOND } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import { addToModerationLog } from '../../moderation';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import { writeFact } from '../../storage/facts';
import { LOGO_FACT, idOfLogo, redrawLogo } from './logo';
import { readChoices, tidyGames, withChoices, writeChoices } from './stored';
import type { Stored } from './stored';

type Reply = CallReply<'GET /admin/settings'>;

/** The log keeps each new value as text. A default is kept as an empty one. */
function asText(value: Stored[keyof Stored]): string {
  if (value === null || typeof value !== 'object') return String(value ?? '');
  return Object.values(value)
    .filter(Boolean)
    .join(Array.isArray(value) ? ' ' : ' / ');
}

export function siteChoicesFeature({ db, settings, log, now }: Core): Feature {
  const defaults = settings.site;
  let version = 0;

  /** A slow read may finish after a later one, so only newer choices are taken. */
  function adopt(choices: Stored): Reply {
    if (choices.version > version) {
      version = choices.version;
      settings.site = withChoices(defaults, choices);
    }
    return { choices, shown: withChoices(defaults, choices) };
  }

  async function refresh(): Promise<void> {
    const choices = await readChoices(db.read);
    if (choices.version > version) adopt(choices);
  }

  /** A request that changes nothing, such as a repeated one, is not logged. */
  async function change(adminId: string, wanted: Partial<Stored>, logoFile = ''): Promise<Reply> {
    const choices = await db.transaction(async (tx) => {
      tx.lock('site-choices');
      const before = await readChoices(tx.sql);
      const changed = Object.entries(wanted).filter(
        ([name, value]) => !isDeepStrictEqual(value, before[name as keyof Stored]),
      );
      if (changed.length === 0) return before;
      const after = { ...before, ...wanted, version: before.version + 1 };
      await writeChoices(tx.sql, after);
      if (after.logo !== before.logo) await writeFact(tx.sql, LOGO_FACT, logoFile);
      const changes = Object.fromEntries(changed.map(([name, value]) => [name, asText(value)]));
      await addToModerationLog(tx, now(), { adminId, reason: '' }, 'changeSite', null, { changes });
      tx.afterCommit(() => log.info({ adminId, changed: Object.keys(changes) }, 'An admin changed the site'));
      return after;
    });
    return adopt(choices);
  }

  return {
    start: refresh,
    jobs: [new Job('Reading the site’s settings', SECOND, log, refresh)],
    calls(api) {
      api('GET /admin/settings', async () => adopt(await readChoices(db.read)));
      api('PUT /admin/settings', ({ identity, body }) =>
        change(identity.userId, { ...body, ...(body.games && { games: tidyGames(body.games) }) }),
      );
      api('PUT /admin/logo', async ({ identity, body }) => {
        const logo = await redrawLogo(Buffer.from(body.png, 'base64'));
        return change(identity.userId, { logo: idOfLogo(logo) }, logo.toString('base64'));
      });
      api('DELETE /admin/logo', ({ identity }) => change(identity.userId, { logo: null }));
    },
  };
}
