import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../platform/settings';
import { openDatabase } from '../storage/open';
import { connect, http } from '../testing/client';
import { startProcess } from '../testing/process';
import { emptyDatabase } from '../testing/site';
import { hasAChoice, latestState } from '../testing/tables';
import { until } from '../testing/wait';

test('after kill -9 a table keeps every roll that was seen, and carries on with no page open', async () => {
  const env = await emptyDatabase('sqlite');
  let server = await startProcess(env);
  onTestFinished(() => server.stop('SIGKILL'));
  const { body: guest } = await http(server.origin, 'POST /auth/guest', { body: { name: 'Comet 42' } });
  const host = await connect(server.origin, guest.accessToken);
  const { roomId } = await host.ask('create-room', {
    gameType: 'ludo',
    seats: 4,
    options: { variant: 'quick' },
  });
  await host.ask('fill-seats', { roomId, difficulty: 'easy' });
  const seen = await until(async () => {
    const state = latestState(host, roomId);
    if (hasAChoice(state))
      await host.ask('make-move', { roomId, move: state.position.movable[0], ply: state.ply });
    return state?.currentTurn === 'yellow' && state.moves;
  }, 60_000);
  await server.stop('SIGKILL');
  host.close();

  const db = await openDatabase(readSettings(env), 'alongside');
  onTestFinished(() => db.close());
  const storedMoves = async () =>
    JSON.parse((await db.read.selectFrom('matches').select('moves').executeTakeFirstOrThrow()).moves);
  const atKill = await storedMoves();
  expect(atKill.slice(0, seen.length)).toEqual(seen);
  server = await startProcess(env);
  // If the host happens to have a choice, their minute has to run out first.
  await until(async () => (await storedMoves()).length > atKill.length, 90_000);
  expect((await storedMoves()).slice(0, atKill.length)).toEqual(atKill);
});
