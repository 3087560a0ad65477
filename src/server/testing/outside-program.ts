// A program written against the API: it uses every event, and leaves one of everything in the database.
import { games } from '../../games';
import { PASSWORD, QUICK_WIN, connect, http, play, signUp, startGame } from './client';
import { until } from './wait';

/** A line for each field and its type, such as `names.red: string`. */
function shapeOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${path}[]`));
  if (value === null || typeof value !== 'object') return value === null ? [] : [`${path}: ${typeof value}`];
  // Who is away at any one moment is a race.
  return Object.entries(value).flatMap(([key, item]) =>
    key === 'away' ? [] : shapeOf(item, `${path}.${key}`),
  );
}

/** Returns who and what it made, and the shape of everything that it was told. */
export async function runOutsideProgram(origin) {
  const shapes = new Set();
  const note = (label, value) => [label, ...shapeOf(value, `${label} `)].forEach((line) => shapes.add(line));

  async function newPlayer(firstName, lastName) {
    const user = await signUp({ origin }, { firstName, lastName });
    const client = await connect(origin, user.accessToken);
    client.socket.onAny((event, payload) => note(`event ${event}`, payload));
    return {
      ...user,
      ...client,
      async ask(event, payload) {
        const answer = await client.ask(event, payload);
        if (!answer.success) throw new Error(`${event} was refused: ${answer.error}`);
        note(`ack ${event}`, answer);
        return answer;
      },
      async http(route, body) {
        const answer = await http(origin, route, { body, token: user.accessToken });
        if (answer.status >= 300) throw new Error(`${route} answered ${answer.status}`);
        return answer.body;
      },
    };
  }

  const [amal, basil, carmen, leaver] = [
    await newPlayer('أمل', 'حسن'),
    await newPlayer('Basil', "O'Neil"),
    await newPlayer('Carmen', 'Díaz'),
    await newPlayer('Soon', 'Gone'),
  ];
  await amal.ask('authenticate', { token: amal.accessToken, userId: amal.id });
  const finished = [];

  // Every game, by a few moves and a resignation.
  for (const gameType of ['connect4', 'xo', 'nim', 'memory']) {
    const roomId = await startGame(amal, basil, { gameType });
    for (let { state } = await amal.ask('get-room-state', { roomId }); !state.underway;) {
      const move = games[gameType].legalMoves(state.position ?? state.board)[0];
      await (state.currentTurn === state.myColor ? amal : basil).ask('make-move', { roomId, move });
      ({ state } = await amal.ask('get-room-state', { roomId }));
    }
    await basil.ask('player-left', { roomId, permanent: true });
    finished.push(roomId);
  }

  // A rated game with a watcher, its review and its rematch, which is drawn.
  const rated = await startGame(amal, basil, { gameType: 'xo', kind: 'random' });
  await carmen.ask('watch-room', { roomId: rated });
  await basil.ask('react', { roomId: rated, reaction: 'luck' });
  await play([amal, basil], rated, QUICK_WIN.xo);
  await carmen.ask('unwatch-room');
  await until(async () => (await basil.http(`GET /games/${rated}/review`)).moves);
  await amal.ask('rematch', { roomId: rated });
  const { roomId: drawn } = await basil.ask('rematch', { roomId: rated });
  await play([basil, amal], drawn, [4, 0]);
  await basil.ask('offer-draw', { roomId: drawn });
  await amal.ask('decline-draw', { roomId: drawn });
  await amal.ask('offer-draw', { roomId: drawn });
  await basil.ask('offer-draw', { roomId: drawn });
  await basil.ask('retry-game', { roomId: rated, ply: 1 });

  // Friends, a challenge and a block.
  await amal.http(`PUT /friends/${basil.id}`, {});
  await basil.http(`PUT /friends/${amal.id}`, {});
  const challenge = await amal.ask('challenge', { friendId: basil.id, gameType: 'xo' });
  await basil.ask('decline-challenge', { roomId: challenge.roomId });
  await play([carmen, amal], await startGame(carmen, amal), QUICK_WIN.connect4);
  await amal.http(`PUT /blocks/${carmen.id}`, {});

  const againstLeaver = await startGame(leaver, basil);
  await play([leaver, basil], againstLeaver, QUICK_WIN.connect4);
  await leaver.http('POST /users/delete', { password: PASSWORD });

  // The computer, both ways, and a puzzle.
  const board = games.connect4.play(games.connect4.start(Math.random), 3);
  await carmen.ask('play-vs-ai', { gameState: { board }, difficulty: 'easy' });
  await carmen.ask('start-computer-game', { gameType: 'xo', difficulty: 'hard' });
  await carmen.ask('resume-computer-game', { gameType: 'xo' });
  await carmen.http('POST /puzzles/daily/solution', { id: (await carmen.http('GET /puzzles/daily')).id });
  await carmen.http('POST /notifications/read', {});

  // Left as they are: an invite, and a game with a clock.
  const { roomId: invite } = await carmen.ask('create-room', { gameType: 'nim' });
  const { roomId: inProgress } = await amal.ask('create-room', { clock: { initial: 600, increment: 5 } });
  await basil.ask('join-room', { roomId: inProgress });
  await play([amal, basil], inProgress, QUICK_WIN.connect4.slice(0, 4));
  await amal.ask('check-room-status', { roomId: inProgress });
  await amal.ask('find-my-room');
  await carmen.ask('unfollow-room');
  carmen.socket.emit('make-move', { roomId: inProgress, column: 0 });
  await carmen.hears('error');

  const players = [amal, basil, carmen];
  return {
    shapes: [...shapes].sort(),
    users: players.map(({ id, email, accessToken, refreshToken }) => ({
      id,
      email,
      accessToken,
      refreshToken,
    })),
    deletedEmail: leaver.email,
    rooms: { finished: [...finished, rated, drawn, againstLeaver], reviewed: rated, invite, inProgress },
    close: () => players.forEach((player) => player.close()),
  };
}

/** What a user can read of all that. */
export async function readBack(origin, { accessToken: token }, rooms) {
  const routes = [
    '/users/profile',
    '/users/games',
    '/users/leaderboard?period=monthly',
    '/users/ratings?gameType=xo',
    '/users/rating-history?gameType=xo',
    '/notifications',
    '/friends',
    '/puzzles/daily',
    `/invites/${rooms.invite}`,
    ...rooms.finished.map((roomId) => `/games/${roomId}`),
  ];
  const answers = {};
  for (const route of routes) answers[route] = (await http(origin, `GET ${route}`, { token })).body;
  // These two tell of the moment, not of what is stored.
  for (const friend of answers['/friends'].friends) delete friend.isOnline;
  delete answers['/puzzles/daily'].daily.nextIn;
  return answers;
}

function fieldsOf({ properties = {}, required = [], items, anyOf = [], type, enum: choices }, path, isInput) {
  if (choices && isInput) return choices.map((choice) => `${path} = ${choice}`);
  return [
    ...(type && !['object', 'array', 'null'].includes(type) ? [`${path}: ${type}`] : []),
    ...[...anyOf, ...(items ? [items] : [])].flatMap((each) => fieldsOf(each, path, isInput)),
    ...Object.entries(properties).flatMap(([name, each]) => [
      // A client may leave out what was optional, and counts on what was always there.
      ...(required.includes(name) === isInput
        ? []
        : [`${path}.${name} ${isInput ? 'is optional' : 'is always there'}`]),
      ...fieldsOf(each, `${path}.${name}`, isInput),
    ]),
  ];
}

/** Every route with what it takes and gives, as lines of which none may be lost; and what it demands, of which none may be added. */
export async function routesOf(origin) {
  const [offers, demands] = [[], []];
  for (const [path, methods] of Object.entries((await http(origin, 'GET /openapi.json')).body.paths)) {
    for (const [method, { requestBody, parameters = [], responses }] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      const schemaOf = (part) => part?.content?.['application/json'].schema ?? {};
      offers.push(route, ...fieldsOf(schemaOf(requestBody), `${route} takes `, true));
      for (const { name, schema } of parameters)
        offers.push(...fieldsOf(schema, `${route} takes ${name}`, true));
      for (const [status, reply] of Object.entries(responses))
        if (status.startsWith('2'))
          offers.push(...fieldsOf(schemaOf(reply), `${route} gives ${status} `, false));
      const needed = parameters.flatMap(({ name, required }) => (required ? [name] : []));
      demands.push(...[...needed, ...(schemaOf(requestBody).required ?? [])].map((name) => [route, name]));
    }
  }
  return { offers, demands };
}
