import type { CallReply } from '../../protocol/http';
import { MODERATION_LIMITS } from '../../protocol/moderation';
import { spellingOf } from '../people';
import type { Core } from '../platform/core';
import type { Sql } from '../storage/database';
import { HttpError } from '../platform/errors';
import type { Api } from '../platform/http/api';
import { addToModerationLog } from './log';

const listWords = (sql: Sql): Promise<CallReply<'GET /admin/words'>> =>
  sql.selectFrom('name_rules').select(['word', 'rule']).orderBy('spelling').execute();

export function nameFilterCalls(api: Api, { db, now }: Core): void {
  api('GET /admin/words', () => listWords(db.read));

  api('POST /admin/words', ({ identity, body: { word, rule } }) => {
    const spelling = spellingOf(word);
    if (spelling.length < 2)
      throw new HttpError('VALIDATION_FAILED', [{ field: 'word', key: 'validation.word' }]);
    return db.transaction(async (tx) => {
      tx.lock('name-rules');
      // The filter's way of spelling may have changed since a word was stored, so each one is spelt afresh.
      const stored = await tx.sql.selectFrom('name_rules').selectAll().execute();
      const same = stored.filter((each) => each.spelling === spelling || spellingOf(each.word) === spelling);
      for (const each of same)
        await tx.sql.deleteFrom('name_rules').where('spelling', '=', each.spelling).execute();
      if (rule) await tx.sql.insertInto('name_rules').values({ spelling, word, rule }).execute();
      const words = await listWords(tx.sql);
      if (words.length > MODERATION_LIMITS.words) throw new HttpError('TOO_MANY_WORDS');
      const decision = { adminId: identity.userId, reason: '' };
      if (rule !== (same[0]?.rule ?? null))
        await addToModerationLog(tx, now(), decision, `${rule ?? 'forget'}Word`, null, { name: word });
      return words;
    });
  });
}
