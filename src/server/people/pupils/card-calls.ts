// These calls make pupils and replace their cards.
import * as z from 'zod/mini';
import { MINUTE } from '../../../protocol/constants';
import { GROUP_LIMITS } from '../../../protocol/groups';
import type { Card } from '../../../protocol/http';
import { isTooLongForACard, readPupilNames, splitPupilName } from '../../../protocol/pupil-names';
import { fullNameOf } from '../../../protocol/text';
import type { Core } from '../../platform/core';
import { HttpError, Throttled } from '../../platform/errors';
import { tokenOf } from '../../platform/http/api';
import type { Api } from '../../platform/http/api';
import { newId, newToken } from '../../platform/ids';
import { dropReceipt, findReceipt, keepReceipt } from '../../platform/receipts';
import type { NamedRequest } from '../../platform/receipts';
import type { Limit } from '../../platform/throttle';
import type { Sql, Transaction } from '../../storage/database';
import { parseJson } from '../../storage/json';
import type { Logins } from '../auth/logins';
import { requireRoomInGroup } from '../groups/membership';
import { lockUsers, userById } from '../users/users';
import { codeFrom } from './cards';
import type { Cards } from './cards';
import { classTaughtBy, lockClasses, pupilsOf } from './classes';
import { numberingIn } from './namesakes';

/** This counts cards, each of which costs a hash. It leaves room for five of the largest classes. */
const NEW_CARDS: Limit = { name: 'new-cards', max: 1000, windowMs: 10 * MINUTE };

/** For this long, the same list from the same access token counts as a repeat, even with no `requestId`. */
const UNNAMED_REPEATS = 10 * MINUTE;

const batchSchema = z.object({ salt: z.string(), ids: z.array(z.string()) });
type Batch = z.output<typeof batchSchema>;

interface Order extends NamedRequest {
  classId: string;
  teacherId: string;
  /** These are the pupils who are to get cards. */
  ids: string[];
  /** This is true if the sender gave no `requestId`, so that a repeat can only be guessed at. */
  isUnnamed?: boolean;
  /** Throws if the order cannot be met. */
  check(sql: Sql): Promise<unknown>;
  /** Runs in the transaction that stores the cards, just before it does. */
  prepare(tx: Transaction): Promise<void>;
}

export function cardCalls(api: Api, { db, throttle, now }: Core, logins: Logins, cards: Cards): void {
  /**
   * A repeat must get the same codes, which are not stored. So they are derived from the request's id, which the
   * database lacks, and from a random salt in its receipt.
   */
  const codesOf = ({ requestId }: Order, { salt, ids }: Batch): string[] =>
    ids.map((_, index) => codeFrom(`${salt} ${requestId}`, index));

  async function earlierBatch(sql: Sql, order: Order): Promise<Batch | undefined> {
    const result = (await findReceipt(sql, order, now()))?.result;
    if (!result) return undefined;
    const batch = parseJson(batchSchema, result);
    if (!order.isUnnamed) return batch;
    // A teacher who has since taken one of these pupils out got the first reply, and means to add the names afresh.
    const present = new Set((await pupilsOf(sql, order.classId)).map(({ id }) => id));
    return batch.ids.every((id) => present.has(id)) ? batch : undefined;
  }

  async function makeBatch(order: Order): Promise<Batch> {
    const { classId, teacherId, ids } = order;
    await order.check(db.read);
    const { count, resetsInMs } = await throttle.add([NEW_CARDS, teacherId], ids.length);
    if (count > NEW_CARDS.max) throw new Throttled(resetsInMs);
    const batch = { salt: newToken(), ids };
    const hashes: string[] = [];
    for (const code of codesOf(order, batch)) hashes.push(await cards.hashOf(code, teacherId));

    return db.transaction(async (tx) => {
      lockUsers(tx, teacherId, ...ids);
      lockClasses(tx, classId);
      await classTaughtBy(tx.sql, classId, teacherId);
      const earlier = await earlierBatch(tx.sql, order);
      if (earlier) return earlier;
      await order.check(tx.sql);
      await order.prepare(tx);
      for (const [index, id] of ids.entries()) cards.store(tx, id, hashes[index]!);
      if (order.isUnnamed) await dropReceipt(tx.sql, order);
      const lifetime = order.isUnnamed ? UNNAMED_REPEATS : undefined;
      await keepReceipt(tx.sql, order, { userId: teacherId, result: JSON.stringify(batch), lifetime }, now());
      return batch;
    });
  }

  async function fulfil(order: Order): Promise<{ pupils: Card[] }> {
    await classTaughtBy(db.read, order.classId, order.teacherId);
    const batch = (await earlierBatch(db.read, order)) ?? (await makeBatch(order));
    const codes = codesOf(order, batch);
    const pupils = new Map((await pupilsOf(db.read, order.classId)).map((pupil) => [pupil.id, pupil]));
    return {
      pupils: batch.ids.flatMap((id, index) => {
        const pupil = pupils.get(id);
        return pupil
          ? [{ id, name: fullNameOf(pupil.first_name, pupil.last_name), loginCode: codes[index]! }]
          : [];
      }),
    };
  }

  async function enrol(
    { sql }: Transaction,
    classId: string,
    teacherId: string,
    ids: string[],
    names: string[],
  ) {
    const { language } = await userById(sql, teacherId);
    const nicknameFor = await numberingIn(sql, classId);
    const users = names.map(splitPupilName).map(({ firstName, lastName }, index) => ({
      id: ids[index]!,
      status: 'member' as const,
      first_name: firstName,
      last_name: lastName,
      nickname: nicknameFor({ first_name: firstName, last_name: lastName }),
      language,
      friend_code: newId(),
      created_at: now(),
      confirmed_at: now(),
      class_id: classId,
    }));
    await sql.insertInto('users').values(users).execute();
    await sql
      .insertInto('group_members')
      .values(ids.map((id) => ({ group_id: classId, user_id: id, role: 'pupil' as const, joined_at: now() })))
      .execute();
  }

  // The name filter is not asked. Only the class sees these names, and a real one must never cost a teacher the list.
  api('POST /groups/:id/pupils', ({ identity: { userId }, params: { id: classId }, body, request }) => {
    const names = readPupilNames(body.names);
    const ids = names.slice(0, GROUP_LIMITS.members).map(newId);
    return fulfil({
      subject: `pupils ${classId} ${userId} ${names.join('\n')}`,
      // The token can stand in for an id because the database lacks it too.
      requestId: body.requestId ?? tokenOf(request),
      isUnnamed: body.requestId === undefined,
      classId,
      teacherId: userId,
      ids,
      async check(sql) {
        const problem = names.length === 0 ? 'noPupils' : names.some(isTooLongForACard) && 'pupilNameMax';
        if (problem)
          throw new HttpError('VALIDATION_FAILED', [{ field: 'names', key: `validation.${problem}` }]);
        await requireRoomInGroup({ sql }, classId, names.length);
      },
      prepare: (tx) => enrol(tx, classId, userId, ids, names),
    });
  });

  api('POST /groups/:id/cards', ({ identity: { userId }, params: { id: classId }, body }) => {
    const ids = [...new Set(body.pupilIds)];
    return fulfil({
      subject: `cards ${classId} ${userId} ${ids.join()}`,
      requestId: body.requestId,
      classId,
      teacherId: userId,
      ids,
      async check(sql) {
        const pupils = new Set((await pupilsOf(sql, classId)).map(({ id }) => id));
        if (!ids.every((id) => pupils.has(id))) throw new HttpError('PLAYER_NOT_FOUND');
      },
      prepare: (tx) => logins.endForAll(tx, ids),
    });
  });
}
