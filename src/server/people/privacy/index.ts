// These calls let a user download their data and delete their account. Each feature exports and erases its own
// part.
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MINUTE } from '../../../protocol/constants';
import { requireProof } from '../passkeys/proof';
import { finishChores, transactAfterChores } from '../../platform/chores';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import { HISTORIES, eraseHistory, eraseUser } from './erase';

const EXPORTS: Limit = { name: 'export', max: 5, windowMs: MINUTE };

async function* listAsJson(pages: AsyncIterable<object[]>): AsyncGenerator<string> {
  let opening = '[';
  for await (const page of pages) {
    yield opening + JSON.stringify(page).slice(1, -1);
    opening = ',';
  }
  yield opening === '[' ? '[]' : ']';
}

async function* exportAsJson(exportedAt: string, parts: Record<string, object>): AsyncGenerator<string> {
  yield JSON.stringify({ exportedAt }).slice(0, -1);
  for (const [name, part] of Object.entries(parts)) {
    yield `,${JSON.stringify(name)}:`;
    if (Symbol.asyncIterator in part) yield* listAsJson(part as AsyncIterable<object[]>);
    else yield JSON.stringify(part);
  }
  yield '}';
}

export function privacyFeature(core: Core): Feature {
  const { throttle, now, log, features } = core;
  return {
    chores: [HISTORIES.doneBy((tx, userId) => eraseHistory(tx, features, userId))],
    calls(api) {
      api('GET /users/export', async ({ identity, reply }) => {
        await throttle.take([EXPORTS, identity.userId]);
        const parts = {};
        for (const feature of features) {
          Object.assign(parts, await feature.exportUser?.(identity));
          await nextTurn();
        }
        void reply
          .type('application/json; charset=utf-8')
          .header('content-disposition', 'attachment; filename="dorak-data.json"');
        return Readable.from(exportAsJson(isoTime(now()), parts), { objectMode: false });
      });

      api('POST /users/delete', async (context) => {
        const { userId, role } = context.identity;
        if (role !== 'guest') await requireProof(core, context, context.body);
        await transactAfterChores(core, async (tx) => {
          for (const feature of features)
            if ((await feature.beforeLeaving?.(tx, userId, context.body.pupils)) === false) return false;
          await eraseUser(tx, features, userId);
          return true;
        });
        log.info({ userId }, 'An account was deleted');
        // The account is gone whatever happens here, and a job takes up any chore that fails.
        await finishChores(core).catch(() => undefined);
        return { success: true };
      });
    },
  };
}
