// Fills a release's database through its API, and keeps it for releases.test.ts.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { TOTP } from 'otpauth';
import { games } from '../../games';
import { PASSWORD, QUICK_WIN, connect, http, play, signUp, startGame } from './client';
import { runDorak, startProcess } from './process';
import { createTournament, gamesOn, playOut, seatedIn } from './tournaments';
import { until } from './wait';

/** Returns a client that stops the recording if anything is refused. */
async function clientOf(origin, user) {
  const socket = await connect(origin, user.accessToken);
  return {
    ...user,
    async ask(event, payload) {
      const answer = await socket.ask(event, payload);
      if (!answer.success) throw new Error(`${event} was refused: ${answer.error}`);
      return answer;
    },
    async http(route, body) {
      const answer = await http(origin, route, { body, token: user.accessToken });
      if (answer.status >= 300) throw new Error(`${route} answered ${answer.body.code}`);
      return answer;
    },
  };
}

/** Starts a game, and plays the first legal move until it counts. */
async function begin(players, gameType) {
  const roomId = await startGame(...players, { gameType });
  for (;;) {
    const { state } = await players[0].ask('get-room-state', { roomId });
    if (state.underway) return roomId;
    const [move] = games[gameType].legalMoves(state.position ?? state.board);
    await players[state.currentTurn === state.myColor ? 0 : 1].ask('make-move', { roomId, move });
  }
}

async function finishGames([amal, basil, carmen], leaver) {
  const finished = [];
  for (const gameType of Object.keys(games)) {
    finished.push(await begin([amal, basil], gameType));
    await basil.ask('player-left', { roomId: finished.at(-1), permanent: true });
  }
  const reviewed = await startGame(amal, basil, { gameType: 'xo', kind: 'random' });
  await play([amal, basil], reviewed, QUICK_WIN.xo);
  const review = await until(async () => {
    const { body } = await carmen.http(`GET /games/${reviewed}/review`);
    return body.moves && body;
  });
  await play([carmen, amal], await startGame(carmen, amal), QUICK_WIN.connect4);
  const againstLeaver = await startGame(leaver, basil);
  await play([leaver, basil], againstLeaver, QUICK_WIN.connect4);
  await leaver.http('POST /users/delete', { password: PASSWORD });
  return { review, reviewed, finished: [...finished, reviewed, againstLeaver] };
}

/**
 * Plays one Swiss to its end, and leaves another in its first round, where the first player can win at once.
 */
async function holdTournaments(host, entrants) {
  async function start(rounds) {
    const cup = await createTournament(host, { rounds });
    for (const entrant of entrants) await cup.ask(entrant, 'join');
    await cup.ask(host, 'start');
    await until(async () => gamesOn(await cup.read()).length === entrants.length / 2);
    return { ...cup, games: gamesOn(await cup.read()) };
  }
  const finished = await start(1);
  for (const game of finished.games) await playOut(game, entrants);
  await until(async () => (await finished.read()).status === 'finished');
  const running = await start(2);
  for (const game of running.games)
    await play(seatedIn(game, entrants), game.roomId, QUICK_WIN.xo.slice(0, 4));
  return { finished: finished.id, running: running.id };
}

async function turnOnSecondFactor(user) {
  const { secret } = (await user.http('POST /auth/second-factor', { password: PASSWORD })).body;
  await user.http('POST /auth/second-factor/confirm', { code: new TOTP({ secret }).generate() });
  return { email: user.email, secret };
}

/** Reads the stored data as a user sees it, by route. */
async function answersTo(user, { invite, finished }) {
  const routes = [
    '/users/profile',
    '/users/games',
    '/users/leaderboard?period=monthly',
    '/users/ratings?gameType=xo',
    '/users/rating-history?gameType=xo',
    '/notifications',
    '/friends',
    '/puzzles/daily',
    `/invites/${invite}`,
    ...finished.map((roomId) => `/games/${roomId}`),
  ];
  const answers = {};
  for (const route of routes) answers[route] = (await user.http(`GET ${route}`)).body;
  // These two fields depend on the moment of reading, not on what is stored.
  for (const friend of answers['/friends'].friends) delete friend.isOnline;
  delete answers['/puzzles/daily'].daily.nextIn;
  return answers;
}

const loginOf = ({ id, email, accessToken, refreshToken }) => ({ id, email, accessToken, refreshToken });

/** Leaves one of everything in the site's database, and returns what a test needs to find it again. */
async function populate(site, makeAdmin) {
  const member = async (firstName, lastName) =>
    clientOf(site.origin, await signUp(site, { firstName, lastName }));
  const guest = async (name) =>
    clientOf(site.origin, (await http(site.origin, 'POST /auth/guest', { body: { name } })).body);

  const users = [await member('أمل', 'حسن'), await member('Basil', "O'Neil"), await member('Carmen', 'Díaz')];
  const [amal, basil, carmen] = users;
  const leaver = await member('Soon', 'Gone');
  const { review, ...rooms } = await finishGames(users, leaver);
  await amal.http(`PUT /friends/${basil.id}`, {});
  await basil.http(`PUT /friends/${amal.id}`, {});
  await amal.http(`PUT /blocks/${carmen.id}`, {});
  await carmen.http('POST /puzzles/daily/solution', {
    id: (await carmen.http('GET /puzzles/daily')).body.id,
  });

  const [admin, suspended] = [await member('Huda', 'Saleh'), await member('Sami', 'Nasser')];
  await makeAdmin(admin.email);
  await admin.http(`POST /admin/users/${suspended.id}/suspend`, { reason: 'Stalling in games', days: 7 });
  await basil.http('POST /reports', { userId: amal.id, reason: 'cheating', roomId: rooms.reviewed });
  const secondFactor = await turnOnSecondFactor(await member('Tala', 'Aziz'));

  const guests = await Promise.all(
    [11, 12, 13, 14, 15, 16, 17, 18].map((number) => guest(`Comet ${number}`)),
  );
  const tournaments = await holdTournaments(admin, guests.slice(0, 4));
  const guestGames = [await begin(guests.slice(4, 6), 'chess'), await begin(guests.slice(6), 'words')];

  rooms.invite = (await carmen.ask('create-room', { gameType: 'nim' })).roomId;
  rooms.inProgress = (await amal.ask('create-room', { clock: { initial: 600, increment: 5 } })).roomId;
  await basil.ask('join-room', { roomId: rooms.inProgress });
  await play([amal, basil], rooms.inProgress, QUICK_WIN.connect4.slice(0, 4));
  const answers = await Promise.all(users.map((user) => answersTo(user, rooms)));
  const standings = (await admin.http(`GET /tournaments/${tournaments.finished}`)).body.standings;

  // This comes last, so that the server stops while the bot is still thinking.
  const { roomId, state } = await admin.ask('start-computer-game', {
    gameType: 'chess',
    difficulty: 'expert',
  });
  await admin.ask('make-move', { roomId, move: games.chess.legalMoves(state.position)[0] });

  return {
    users: users.map(loginOf),
    deletedEmail: leaver.email,
    rooms,
    answers,
    review,
    guests: guests.map(loginOf),
    guestGames,
    tournaments: { ...tournaments, standings },
    moderation: { admin: loginOf(admin), suspendedEmail: suspended.email },
    secondFactor,
    computerGame: roomId,
  };
}

export async function recordRelease(name, checkout) {
  const options = { command: join(checkout, 'dist/server/cli.js') };
  const site = await startProcess({ CONFIRM_EMAIL: 'off' }, options);
  const makeAdmin = (email) => runDorak(['admin', email], site.env, options).exited;
  const stored = await populate(site, makeAdmin).finally(() => site.stop());

  const folder = join('src/server/storage/releases', name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'stored.json'), `${JSON.stringify({ at: Date.now(), ...stored })}\n`);
  const database = readFileSync(join(site.env.DATA_DIR, 'dorak.sqlite'));
  writeFileSync(join(folder, 'dorak.sqlite.br'), brotliCompressSync(database));
  rmSync(site.env.DATA_DIR, { recursive: true });
}
