// Each row uses one feature as a person would. Any row can run alone, and the last ones use their players up.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TOTP } from 'otpauth';
import { GAME_TYPES, PUZZLE_GAMES } from '../../src/games/catalog';
import { START } from '../../src/games/chess/fen';
import { withUsualTags, writePgn } from '../../src/games/chess/pgn';
import { MOST_ANALYSED_MOVES, SECOND } from '../../src/protocol/constants';
import { PASSWORD as password, QUICK_WIN } from '../../src/server/testing/client';
import { temporaryFolder } from '../../src/server/testing/process';
import { until } from '../../src/server/testing/wait';
import { ADMIN, CHEAT, CROWD, FRIEND, HERO, idOf, longChessGame } from './inputs';
import type { Visit } from './visit';

const VISITOR = '';
const reason = 'A reason';
/** The files are scrubbed of deleted data this often. */
const SCRUB = 20 * SECOND;
const PACE = 50;

const crowd = (count: number): number[] => Array.from({ length: count }, (_, at) => CROWD + at);

async function startGame(v: Visit, terms: object = {}, other = FRIEND): Promise<{ roomId: string }> {
  const { roomId } = await v.ask(HERO, 'create-room', { gameType: 'connect4', ...terms });
  await v.ask(other, 'join-room', { roomId });
  return { roomId };
}

async function play(v: Visit, room: { roomId: string }, moves: number[]): Promise<void> {
  for (const [ply, move] of moves.entries())
    await v.ask(ply % 2 ? FRIEND : HERO, 'make-move', { ...room, move });
}

async function leaveGames(v: Visit, players: number[]): Promise<void> {
  for (const player of players)
    if ((await v.ask(player, 'find-my-room')).state) await v.ask(player, 'player-left', { permanent: true });
}

export const ROWS: Record<string, (v: Visit) => Promise<unknown>> = {
  async site(v) {
    for (const name of ['GET /health', 'GET /lobby', 'GET /opponents'] as const) await v.call(VISITOR, name);
    await v.open(HERO, '/', '/games', '/games/chess', '/about', '/privacy-policy', '/teachers');
    await v.download('a page in Arabic', '/?lng=ar');
  },

  async accounts(v) {
    const email = 'layla@example.test';
    await v.call(VISITOR, 'POST /auth/check-email', { email });
    await v.call(VISITOR, 'POST /auth/register', { email, password, firstName: 'ليلى', lastName: 'حداد' });
    const { accessToken: own, refreshToken } = await v.call(VISITOR, 'POST /auth/login', { email, password });
    await v.call(VISITOR, 'POST /auth/refresh-token', { refreshToken });
    for (const name of [
      'GET /auth/me',
      'GET /auth/logins',
      'GET /auth/passkeys',
      'GET /auth/second-factor',
    ] as const)
      await v.call(own, name);
    await v.call(own, 'PUT /users/profile', { nickname: 'Meteor' });
    await v.call(own, 'PUT /users/language', { language: 'ar' });
    await v.call(own, 'POST /auth/passkeys/options', { password });
    await v.call(VISITOR, 'POST /auth/passkeys/challenge');
    const { secret } = await v.call(own, 'POST /auth/second-factor', { password });
    await v.call(own, 'POST /auth/second-factor/confirm', { code: new TOTP({ secret }).generate() });
    await v.command(['clear-second-factor', email]);
    await v.command(['reset-link', email]);
    const again = await v.call(VISITOR, 'POST /auth/login', { email, password });
    const newPassword = `${password}!`;
    await v.call(again.accessToken, 'POST /auth/change-password', { currentPassword: password, newPassword });
    await v.call(VISITOR, 'POST /auth/request-reset-password', { email });
    await v.call(VISITOR, 'POST /auth/logout', { refreshToken: again.refreshToken });
    await v.command(['log-out', email]);
    const { accessToken: guest } = await v.call(VISITOR, 'POST /auth/guest', { name: 'Comet 42' });
    await v.ask(guest, 'authenticate', { token: guest });
    const link = { token: /[\w-]+$/.exec((await v.call(guest, 'POST /auth/device-link')).link)![0] };
    await v.call(VISITOR, 'POST /auth/device-link/check', link);
    await v.call(VISITOR, 'POST /auth/device-link/use', link);
    await v.call(guest, 'DELETE /auth/device-link');
  },

  async profile(v) {
    for (const name of [
      'profile',
      'games',
      'rating-history',
      'ratings',
      'leaderboard',
      'leaderboard/me',
      'leaderboard/friends',
      'export',
    ] as const)
      await v.call(HERO, `GET /users/${name}`);
    await v.call(FRIEND, 'GET /players/:id', { id: idOf(HERO) });
    for (const name of [
      'GET /opponents/wins',
      'GET /notifications',
      'POST /notifications/read',
      'GET /push/settings',
      'GET /daily-mail',
    ] as const)
      await v.call(HERO, name);
    await v.open(HERO, '/profile', '/leaderboard', '/rewards', '/notifications', `/players/${idOf(CHEAT)}`);
  },

  async friends(v) {
    const [friend, other] = [{ id: idOf(FRIEND) }, { id: idOf(ADMIN) }];
    await v.call(HERO, 'POST /friends/new-link');
    const { code } = await v.call(HERO, 'GET /friends');
    await v.call(VISITOR, 'GET /friend-links/:code', { code });
    await v.call(FRIEND, 'POST /friend-links/:code', { code });
    await v.call(HERO, 'PUT /friends/:id', friend);
    const { roomId } = await v.ask(HERO, 'challenge', { friendId: friend.id, gameType: 'xo' });
    await v.call(FRIEND, 'GET /challenges');
    await v.ask(FRIEND, 'decline-challenge', { roomId });
    await v.call(HERO, 'DELETE /friends/:id', friend);
    await v.call(HERO, 'PUT /blocks/:id', other);
    await v.call(HERO, 'GET /blocks');
    await v.call(HERO, 'DELETE /blocks/:id', other);
    await v.open(HERO, '/friends');
  },

  async rooms(v) {
    const room = await startGame(v, { clock: { initial: 600, increment: 0 } });
    await v.ask(CHEAT, 'watch-room', room);
    await play(v, room, [0, 1]);
    for (const name of [
      'get-room-state',
      'check-room-status',
      'find-my-room',
      'offer-draw',
      'offer-take-back',
    ] as const)
      await v.ask(HERO, name, room);
    for (const name of ['decline-draw', 'decline-take-back', 'offer-take-back'] as const)
      await v.ask(FRIEND, name, room);
    await v.ask(HERO, 'accept-take-back', room);
    await v.ask(HERO, 'react', { ...room, reaction: 'luck' });
    await v.open(HERO, `/match/${room.roomId}`);
    await v.open(ADMIN, `/watch/${room.roomId}`);
    await v.ask(CHEAT, 'unwatch-room');
    await v.ask(FRIEND, 'player-left', { ...room, permanent: true });
    await v.leavePages();
    const won = await startGame(v);
    await play(v, won, QUICK_WIN.connect4);
    await v.ask(HERO, 'rematch', won);
    await v.ask(HERO, 'withdraw-rematch');
    const { roomId } = await v.ask(HERO, 'create-room', { gameType: 'ludo', seats: 4 });
    await v.call(VISITOR, 'GET /invites/:code', { code: roomId });
    await v.open(ADMIN, `/join/${roomId}`);
    await v.ask(FRIEND, 'join-room', { roomId });
    await v.ask(HERO, 'remove-player', { roomId, playerId: idOf(FRIEND) });
    await v.ask(HERO, 'fill-seats', { roomId });
    await v.ask(HERO, 'player-left', { roomId, permanent: true });
  },

  async queue(v) {
    await v.ask(HERO, 'watch-lobby');
    const players = crowd(v.sizes.friends);
    const sockets = await Promise.all(players.map((player) => v.socketOf(player)));
    await v.time('socket', 'a crowd that searches at once', () =>
      Promise.all(sockets.map((socket) => socket.ask('join-random'))),
    );
    for (const name of ['GET /live-games', 'GET /recent-games'] as const) await v.call(HERO, name);
    await v.open(HERO, '/watch');
    await v.ask(HERO, 'unwatch-lobby');
    await leaveGames(v, players);
    const { roomId } = await v.ask(HERO, 'join-random', { gameType: 'xo' });
    await v.ask(HERO, 'invite-to-search', { roomId });
    await v.ask(HERO, 'player-left', { roomId, permanent: true });
  },

  async days(v) {
    for (const other of crowd(v.sizes.gamesOverDays)) {
      const room = await startGame(v, { daysPerMove: 3 }, other);
      for (const name of ['give-time', 'unfollow-room'] as const) await v.ask(HERO, name, room);
      // A socket may send only so many events a second.
      await sleep(40);
    }
    await v.call(HERO, 'GET /games/open');
  },

  async computer(v) {
    for (const gameType of GAME_TYPES)
      await v.ask(FRIEND, 'start-computer-game', { gameType, difficulty: 'hard' });
    const { roomId } = await v.ask(FRIEND, 'start-computer-game', {
      gameType: 'xo',
      difficulty: 'hard',
      computerStarts: false,
    });
    await v.ask(FRIEND, 'hint', { roomId });
    await v.ask(FRIEND, 'make-move', { roomId, move: 4 });
    await until(async () => (await v.ask(FRIEND, 'get-room-state', { roomId })).state.moves.length === 2);
    await v.ask(FRIEND, 'take-back', { roomId, ply: 2 });
    await v.ask(FRIEND, 'resume-computer-game', { gameType: 'xo' });
    await v.ask(FRIEND, 'abandon-computer-game', { roomId });
    const board = Array.from({ length: 6 }, () => Array<null>(7).fill(null));
    await v.ask(FRIEND, 'play-vs-ai', { gameState: { board }, difficulty: 'hard', gameType: 'connect4' });
    await v.call(FRIEND, 'GET /deals/:gameType', { gameType: 'words', language: 'ar' });
    await v.open(HERO, '/game/chess/computer', '/game/ludo/local');
  },

  async replays(v) {
    const { chess, backgammon, connect4 } = v.seeded.finished;
    for (const name of ['GET /games/:roomId', 'GET /games/:roomId/pgn'] as const)
      await v.call(HERO, name, { roomId: chess });
    await v.call(HERO, 'GET /games/:roomId/mat', { roomId: backgammon });
    for (const id of [chess, connect4]) {
      await v.download('a preview', `/replay/${id}`);
      await v.download('a preview’s picture', `/preview/replay/${id}.png`);
    }
    await v.open(HERO, `/replay/${chess}`);
  },

  async reviews(v) {
    for (const roomId of Object.values(v.seeded.finished))
      await v.call(HERO, 'GET /games/:roomId/review', { roomId });
    const { mistake } = await v.call(FRIEND, 'GET /mistakes');
    if (mistake) await v.call(FRIEND, 'POST /mistakes/:id', { id: mistake.id });
    await v.open(FRIEND, '/mistakes', '/learn');
  },

  async analysis(v) {
    const moves = longChessGame(v.sizes.importedPlies);
    const line = moves.slice(0, Math.min(v.sizes.plies, MOST_ANALYSED_MOVES));
    await v.call(ADMIN, 'POST /analysis/permit', { gameType: 'chess', moves: line });
    for (const name of ['POST /analysis', 'POST /analysis/line'] as const)
      await v.call(ADMIN, name, { moves: [3, 3, 2, 4] });
    await v.open(ADMIN, '/analysis/chess');
    const buffer = Buffer.from(writePgn(withUsualTags({}), START, moves));
    await v.inPage(ADMIN, 'an imported game', async (page) => {
      await page.getByRole('button', { name: 'Import' }).click();
      await page.locator('[type=file]').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer });
      await page.locator('[data-node]').first().waitFor();
    });
    await v.command(['solve'], '44455554221\n'.repeat(v.sizes.friends));
    await v.command(
      ['uci'],
      `position startpos moves ${moves.slice(0, v.sizes.plies).join(' ')}\ngo depth 6\n`,
    );
  },

  async puzzles(v) {
    for (const gameType of PUZZLE_GAMES) {
      const daily = await v.call(HERO, 'GET /puzzles/:kind', { kind: 'daily', gameType });
      const pack = await v.call(VISITOR, 'GET /puzzle-packs/:name', { name: 'daily' });
      const { line } = pack.puzzles.find(({ id }) => id === daily.id)!;
      const own = { kind: 'daily', id: daily.id };
      for (let ply = 0; ply < line.length; ply += 2)
        await v.call(HERO, 'POST /puzzles/:kind/moves', { ...own, ply, move: line[ply] }, { gameType });
      await v.call(HERO, 'POST /puzzles/:kind/share', own, { gameType });
      await v.call(VISITOR, 'POST /shared-puzzles/:id', { id: daily.id });
      await v.call(FRIEND, 'POST /offline-puzzles', { id: daily.id, tries: [line[0]] }, { gameType });
      const rated = await v.call(HERO, 'GET /puzzles/:kind', { kind: 'rated', gameType });
      for (const step of ['solution', 'next'] as const)
        await v.call(HERO, `POST /puzzles/:kind/${step}`, { kind: 'rated', id: rated.id }, { gameType });
      const { id } = await v.call(HERO, 'POST /puzzle-run', {}, { gameType });
      await v.call(HERO, 'POST /puzzle-run/answers', { id, from: 0, moves: [], ends: true }, { gameType });
      await v.call(HERO, 'GET /puzzle-run', { gameType });
    }
    await v.call(VISITOR, 'GET /puzzle-packs/:name', { name: 'practice' });
    const { day } = await v.call(HERO, 'GET /daily-grids/:language', { language: 'ar' });
    await v.call(HERO, 'POST /daily-grids/:language/words', { language: 'ar', day, path: [0, 1, 2] });
    await v.call(HERO, 'POST /lessons', { solved: [] });
    await v.call(HERO, 'GET /today');
    await v.open(HERO, '/today', '/puzzles', '/daily-grid');
  },

  async tournaments(v) {
    const plan = { name: 'Friday cup', gameType: 'xo', format: 'swiss', isListed: true };
    const { id } = await v.call(ADMIN, 'POST /tournaments', plan);
    const entrants = crowd(v.sizes.entrants);
    for (const entrant of entrants) await v.ask(entrant, 'find-my-room');
    for (const entrant of entrants) await v.call(entrant, 'POST /tournaments/:id/join', { id });
    await v.call(entrants.pop()!, 'POST /tournaments/:id/leave', { id });
    await v.call(ADMIN, 'DELETE /tournaments/:id/players/:userId', { id, userId: idOf(entrants.pop()!) });
    await v.ask(ADMIN, 'watch-tournament', { id, withBoards: true });
    await v.call(ADMIN, 'POST /tournaments/:id/start', { id });
    await v.call(CROWD, 'POST /tournaments/:id/sit-out', { id });
    await v.call(VISITOR, 'GET /tournaments');
    await v.call(VISITOR, 'GET /tournaments/:id', { id });
    await v.call(VISITOR, 'GET /tournaments/:id/players/:userId', { id, userId: idOf(CROWD) });
    await v.open(
      ADMIN,
      '/tournaments',
      '/tournaments/new',
      `/tournaments/${id}`,
      `/tournaments/${id}/projector`,
    );
    await v.ask(ADMIN, 'unwatch-tournament');
    for (const step of ['pause', 'end'] as const)
      await v.call(ADMIN, `POST /tournaments/:id/${step}`, { id });
    await leaveGames(v, entrants);
    await v.call(ADMIN, 'GET /tournaments/:id/results.csv', { id });
  },

  async groups(v) {
    const { id, code } = await v.call(HERO, 'POST /groups', { name: 'Olive club', kind: 'club' });
    await v.call(VISITOR, 'GET /group-links/:code', { code });
    for (const member of crowd(v.sizes.groupMembers)) await v.call(member, 'POST /groups/join', { code });
    await v.call(HERO, 'GET /groups');
    for (const name of [
      'GET /groups/:id',
      'GET /groups/:id/season',
      'POST /groups/:id/new-link',
      'POST /groups/:id/new-season',
    ] as const)
      await v.call(HERO, name, { id });
    await v.call(HERO, 'PUT /groups/:id', { id, name: 'Palm club' });
    await v.call(HERO, 'PUT /groups/:id/owners/:userId', { id, userId: idOf(CROWD) });
    await v.call(HERO, 'DELETE /groups/:id/members/:userId', { id, userId: idOf(CROWD + 1) });
    await v.open(HERO, `/groups/${id}`);
    await v.call(HERO, 'DELETE /groups/:id', { id });
  },

  async classes(v) {
    const { id } = await v.call(HERO, 'POST /groups', { name: 'Class 5B', kind: 'class' });
    const other = await v.call(HERO, 'POST /groups', { name: 'Class 6B', kind: 'class' });
    const names = crowd(v.sizes.groupMembers).map((at) => `ليلى حداد ${at}`);
    const pupilIds = (await v.call(HERO, 'POST /groups/:id/pupils', { id, names })).pupils.map(
      (pupil) => pupil.id,
    );
    const { pupils } = await v.call(HERO, 'POST /groups/:id/cards', { id, pupilIds });
    await v.call(VISITOR, 'POST /auth/card', { code: pupils[0]!.loginCode });
    await v.call(HERO, 'GET /classes');
    for (const name of ['GET /groups/:id/progress', 'GET /groups/:id/progress.csv'] as const)
      await v.call(HERO, name, { id });
    await v.call(HERO, 'PUT /groups/:id/open-games', { id, games: ['xo'] });
    await v.call(HERO, 'GET /groups/:id/pupils/:pupilId/games', { id, pupilId: pupilIds[0] });
    await v.call(HERO, 'PUT /groups/:id/pupils/:pupilId', { id, pupilId: pupilIds[0], name: 'Omar Nasser' });
    for (const step of ['move', 'release', 'remove'] as const)
      await v.call(HERO, `POST /groups/:id/pupils/:pupilId/${step}`, {
        id,
        pupilId: pupilIds.pop(),
        classId: other.id,
      });
    await v.open(HERO, `/groups/${id}/class`);
    for (const each of [id, other.id])
      await v.call(HERO, 'DELETE /groups/:id', { id: each, pupils: 'erase' });
  },

  async admin(v) {
    const id = idOf(CHEAT);
    for (const member of crowd(v.sizes.gamesOverDays))
      await v.call(member, 'POST /reports', { userId: id, reason: 'name' });
    for (const name of ['reports', 'log', 'settings', 'site', 'words', 'users'] as const)
      await v.call(ADMIN, `GET /admin/${name}`);
    for (const q of ['nobody', 'عبدالرحمن الانصاري', 'فاطمة']) await v.call(ADMIN, 'GET /admin/users', { q });
    for (const name of ['', '/games', '/evidence'] as const)
      await v.call(ADMIN, `GET /admin/users/:id${name}`, { id });
    await v.call(ADMIN, 'POST /admin/words', { word: 'turnip', rule: 'block' });
    await v.call(ADMIN, 'PUT /admin/settings', { firstGame: 'connect4' });
    await v.open(ADMIN, '/admin', `/admin/players/${id}`);
    for (const action of ['dismiss', 'warn', 'reset-name', 'reset-link', 'suspend', 'lift'] as const)
      await v.call(ADMIN, `POST /admin/users/:id/${action}`, { id, reason, refund: true });
    for (const args of [
      ['ban', idOf(CROWD)],
      ['unban', idOf(CROWD)],
      ['admin', idOf(CHEAT)],
    ])
      await v.command(args);
  },

  async backups(v) {
    const file = join(temporaryFolder(), 'backup.sqlite');
    await v.command(['backup', file]);
    await v.command(['restore', file], '', { DATA_DIR: temporaryFolder(), DATABASE_URL: '' });
  },

  async deletion(v) {
    const moves = longChessGame(SCRUB / PACE);
    const room = { roomId: (await v.ask(FRIEND, 'create-room', { gameType: 'chess' })).roomId };
    await v.ask(ADMIN, 'join-room', room);
    await v.call(HERO, 'POST /users/delete', { password });
    // Other people's moves show how long the scrubbing that follows keeps them from the database.
    for (const [ply, move] of moves.entries()) {
      await v.ask(ply % 2 ? ADMIN : FRIEND, 'make-move', { ...room, move });
      await sleep(PACE);
    }
  },
};
