// This file gathers what each pupil of a class has done, for the teacher's page and for a spreadsheet.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { lessonsFinished } from '../../../games/connect4/lessons';
import type { PupilProgress } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import { fullNameOf } from '../../../protocol/text';
import { exercisesSolvedBy, puzzleRatingsOf, puzzlesSolvedBy } from '../../learning';
import type { CommonestMistakes } from '../../learning';
import { personOf, pupilsOf, readTally } from '../../people';
import type { UserRow } from '../../people';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import { csvOf } from '../../platform/csv';
import type { Sql } from '../../storage/database';

const byName = new Intl.Collator('ar', { numeric: true });

async function recordOf(sql: Sql, user: UserRow): Promise<Omit<PupilProgress, 'mistakes' | 'reviewedGames'>> {
  const results = await sql
    .selectFrom('results')
    .select(({ fn }) => ['result', fn.countAll<number>().as('count'), fn.max('finished_at').as('latest')])
    .where('user_id', '=', user.id)
    .where('result', '!=', 'none')
    .groupBy('result')
    .execute();
  const count = (result: string): number => results.find((row) => row.result === result)?.count ?? 0;
  return {
    id: user.id,
    name: fullNameOf(user.first_name, user.last_name),
    avatar: personOf(user.id, user).avatar,
    games: count('win') + count('draw') + count('loss'),
    wins: count('win'),
    draws: count('draw'),
    losses: count('loss'),
    points: readTally(user.tally).score,
    lastPlayedAt: results.length > 0 ? isoTime(Math.max(...results.map(({ latest }) => latest))) : null,
    lessons: lessonsFinished(await exercisesSolvedBy(sql, user.id)),
    puzzles: await puzzlesSolvedBy(sql, user.id),
    puzzleRatings: await puzzleRatingsOf(sql, user.id),
  };
}

export async function progressOf(
  sql: Sql,
  mistakes: CommonestMistakes,
  classId: string,
  teacherId: string,
): Promise<{ pupils: PupilProgress[]; isWorking: boolean }> {
  const records = [];
  for (const user of await pupilsOf(sql, classId)) {
    records.push(await recordOf(sql, user));
    // SQLite answers at once, so moves would otherwise wait for the whole class.
    await nextTurn();
  }
  records.sort((a, b) => byName.compare(a.name, b.name));
  const ids = records.map(({ id }) => id);
  const { counts, isWorking } = await mistakes.among(ids, teacherId);
  return { pupils: records.map((record, at) => ({ ...record, ...counts[at]! })), isWorking };
}

const COLUMNS = [
  'name',
  'games',
  'wins',
  'draws',
  'losses',
  'points',
  'lessons',
  'puzzles',
  'puzzleRatings',
  'mistakes',
  'reviewedGames',
  'lastPlayedAt',
] as const;

export function progressFile({ calendar }: Core, pupils: PupilProgress[], t: TFunction): string {
  const lines = pupils.map(({ lessons, puzzleRatings, mistakes, lastPlayedAt, ...plain }) => {
    const cells = {
      ...plain,
      lessons: lessons.length,
      puzzleRatings: Object.entries(puzzleRatings)
        .map(([gameType, { rating }]) => `${t(`common:gameNames.${gameType}`)} (${rating})`)
        .join(' · '),
      mistakes: mistakes.map(({ kind, count }) => `${t(`classes:mistakes.${kind}`)} (${count})`).join(' · '),
      lastPlayedAt: lastPlayedAt ? calendar.span('daily', Date.parse(lastPlayedAt)).firstDay : '',
    };
    return COLUMNS.map((column) => cells[column]);
  });
  return csvOf([COLUMNS.map((column) => t(`classes:columns.${column}`)), ...lines]);
}
