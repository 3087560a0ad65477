import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_TYPES } from '../games';
import { HTTP_ERRORS, SOCKET_ERRORS } from '../protocol/errors';
import { calls } from '../protocol/http';
import { events } from '../protocol/socket';
import { PASSWORD, newEmail, play, startGame } from './testing/client';
import { onEachDatabase } from './testing/site';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    '\0',
    'a\0@b.co',
    '\ud800',
    "'; drop table users; --",
    '__proto__',
    'x'.repeat(3000),
    -1,
    0.5,
    2 ** 53,
    [],
    { toString: 1 },
  ),
);

/** Mostly right, so that it gets past validation, with any field missing or spoilt. */
const spoilt = (sensible) =>
  fc.record(
    Object.fromEntries(
      Object.entries(sensible).map(([name, values]) => [
        name,
        fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 4 }, { arbitrary: junk, weight: 1 }),
      ]),
    ),
    { requiredKeys: [], noNullPrototype: true },
  );

onEachDatabase((start) => {
  async function gameInProgress() {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    const roomId = await startGame(red, yellow);
    await play([red, yellow], roomId, [3, 3]);
    const expectUntouched = async () => {
      expect((await red.ask('get-room-state', { roomId })).state).toMatchObject({
        status: 'playing',
        moves: [3, 3],
      });
      await play([red], roomId, [0]);
    };
    return { site, red, yellow, roomId, expectUntouched };
  }

  test('no payload of any event crashes the server or moves for someone else', async () => {
    const { site, red, yellow, roomId, expectUntouched } = await gameInProgress();
    const senders = [yellow, await site.player()];
    const fields = {
      roomId: [roomId],
      column: [0],
      move: [1, { heap: 0, take: 1 }],
      row: [0],
      col: [0],
      ply: [2],
      gameType: GAME_TYPES,
      difficulty: ['easy', 'perfect'],
      computerStarts: [true],
      isRetry: [true],
      reaction: ['nice'],
      friendId: [red.id],
      clock: [{ initial: 10, increment: 0 }, { initial: 1e99 }],
      token: ['x'],
    };
    const gameState = [
      { board: [] },
      { board: [1, 0, 6] },
      {
        board: [
          ['X', null, null],
          [null, null, null],
          [null, null, null],
        ],
      },
      { board: [[{}], 1, null] },
    ];
    const payload = fc.oneof(
      junk,
      fc.constant(Buffer.from([1])),
      spoilt({ ...fields, gameState }),
      spoilt({ ...fields, userId: [red.id], permanent: [true] }),
    );

    for (const event of [...Object.keys(events), 'constructor', 'error', 'unknown']) {
      await site.pass(2000);
      const property = fc.asyncProperty(fc.nat(2), payload, async (sender, body) => {
        // Yellow may resign its own game, which is not what is being looked for.
        fc.pre(!(sender === 0 && body?.permanent === true && (body.userId ?? null) === null));
        // A socket with no token is soon closed for so many events, so each of its tries gets a new one.
        const client = senders[sender] ?? (await site.connect());
        const answer = await client.ask(event, body);
        if (!senders[sender]) client.close();
        if (!answer.success)
          expect(Object.keys(SOCKET_ERRORS).filter((code) => code !== 'unavailable')).toContain(answer.error);
      });
      await fc.assert(property, { seed: 2026, numRuns: 60 });
    }
    await expectUntouched();
  });

  test('no request to any route crashes the server or gets an uncoded error', async () => {
    const { site, red, roomId, expectUntouched } = await gameInProgress();
    const fields = {
      firstName: ['Ab'],
      lastName: ['Cd'],
      email: [newEmail()],
      password: [`${PASSWORD}?`],
      newPassword: [PASSWORD],
      currentPassword: ['x'],
      token: ['x'],
      refreshToken: ['x'],
      accessToken: ['x'],
      language: ['ar'],
      next: ['/games'],
      gameId: ['xo', 'connect4-easy'],
      result: ['win'],
      userId: [red.id],
      roomId: [roomId],
      permanent: [true],
      id: ['2026-01-14'],
      ply: [0],
      move: [3],
    };
    const body = fc.oneof(
      junk.map((value) => JSON.stringify(value)),
      fc.string(),
      spoilt(fields),
      spoilt(fields),
    );
    const word = junk.map((value) => encodeURIComponent(JSON.stringify(value).slice(0, 80).toWellFormed()));
    const segment = fc.oneof(word, fc.constantFrom('%00', '%E0%A4', 'daily', '1', roomId, red.id));

    for (const route of Object.keys(calls)) {
      const { accessToken, http } = await site.user();
      if (route.startsWith('POST /puzzles')) await http('GET /puzzles/daily');
      const property = fc.asyncProperty(body, segment, fc.boolean(), async (sent, text, isSignedIn) => {
        const url = `${route.replace(/:\w+/, text)}?token=${text}&period=${text}&page=${text}&gameType=${text}`;
        const answer = await site.http(url, {
          body: route.startsWith('GET') ? undefined : sent,
          token: isSignedIn ? accessToken : undefined,
        });
        expect(answer.status).toBeLessThan(500);
        if (answer.status >= 400) expect(HTTP_ERRORS[answer.body.code][0]).toBe(answer.status);
      });
      await fc.assert(property, { seed: 2026, numRuns: 30 });
    }
    await expectUntouched();
  });
});
