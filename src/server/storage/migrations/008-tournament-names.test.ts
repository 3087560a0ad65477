import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DATABASES, startSite } from '../../testing/site';
import { insert, storedInFormat, user } from '../../testing/old-data';

const NOW = Date.UTC(2026, 0, 14, 12);
const planOf = (format) =>
  JSON.stringify({ gameType: 'xo', clock: { initial: 1, increment: 0 }, format, rounds: 1 });

const tournament = (id, format) =>
  insert('tournaments', {
    ...{ id, host_id: 'a', name: 'Cup', plan: planOf(format), is_listed: 0, status: 'finished', round: 1 },
    ...{ player_count: 4, version: 1, created_at: 0, ends_at: NOW },
  });
const entry = (tournament_id, player_id, name, place = null) =>
  insert('tournament_players', {
    ...{ tournament_id, player_id, name, avatar: 'cat', status: 'active', place, version: 1 },
    ...{ lot: player_id.charCodeAt(0), joined_at: player_id.charCodeAt(0) },
  });
const game = (tournament_id, number, player0, player1) =>
  insert('tournament_games', {
    ...{ tournament_id, number, round: 1, table_number: number, player0, player1, version: 1 },
    ending: JSON.stringify({ result: 0, isForfeit: false, at: NOW }),
  });
const soloGame = (id, player0) =>
  insert('matches', {
    ...{ id, player0, game_type: 'xo', kind: 'computer', level: 'easy', status: 'finished', version: 1 },
    ...{
      start: '[]',
      moves: '[]',
      terms: '{}',
      timing: '{}',
      reason: 'resign',
      created_at: 0,
      finished_at: NOW,
    },
  });

const FORMAT_7 = [
  user('a', 'Layla', 'Haddad', { nickname: 'Comet' }),
  user('b', 'Omar', 'Saleh'),
  user('c', 'Omar', 'Saleh'),
  user('d', 'Sara', 'Amin'),
  user('e', 'Zubaida', 'Qasimi', { tally: 'x'.repeat(9000) }),
  "update users set status = 'deleted', first_name = '', last_name = '', tally = '{}' where id = 'e'",
  soloGame('AAAAAAAAAAAA', 'a'),
  soloGame('EEEEEEEEEEEE', 'e'),
  insert('reviews', { match_id: 'EEEEEEEEEEEE', moves: '[]' }),

  tournament('SWSS22', 'swiss'),
  entry('SWSS22', 'a', 'Leila Haddad', 1),
  entry('SWSS22', 'b', 'Omar Saleh', 3),
  entry('SWSS22', 'c', 'Omar Saleh 2', 2),
  entry('SWSS22', 'd', 'Sara in 5B'),
  entry('SWSS22', 'e', ''),
  game('SWSS22', 0, 'a', 'b'),
  game('SWSS22', 1, 'c', null),

  tournament('CUP222', 'knockout'),
  ...[...'abcd'].map((id) => entry('CUP222', id, `Team ${id}`, 'ac'.includes(id) ? 1 : 3)),
  game('CUP222', 0, 'a', 'b'),
  game('CUP222', 1, 'c', 'd'),
];

test.each(DATABASES)(
  'on %s, format 7 keeps what was typed and announced, and loses what leaked',
  async (database) => {
    const site = await startSite(await storedInFormat(7, database, FORMAT_7));
    const linesOf = async (id) =>
      (await site.http(`GET /tournaments/${id}`)).body.standings.map(({ rank, name }) => `${rank} ${name}`);
    // The bye would now win the tie-break, but the places have been given.
    expect(await linesOf('SWSS22')).toEqual(['1 Comet', '2 Omar S. 2', '3 Omar S.', '3 Sara in 5B', '3 ']);
    expect(await linesOf('CUP222')).toEqual(['2 Team a', '2 Team c', '3 Team b', '3 Team d']);
    expect(
      await site.sql
        .selectFrom('tournament_players')
        .select('tournament_id')
        .where('place', '=', 1)
        .execute(),
    ).toEqual([{ tournament_id: 'SWSS22' }]);
    expect(await site.sql.selectFrom('matches').select('id').execute()).toEqual([{ id: 'AAAAAAAAAAAA' }]);
    for (const name of readdirSync(site.env.DATA_DIR))
      expect(readFileSync(join(site.env.DATA_DIR, name)).includes('Zubaida')).toBe(false);
  },
);
