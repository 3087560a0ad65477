// Walks through every screen and dialog, and calls `inspect` at each.
import { QUICK_WIN, http, newEmail, play, startGame } from '../../src/server/testing/client';
import { expect, refused } from './fixtures';
import { playInTurn } from './visitor';

async function deviceLink({ origin }) {
  const guest = await http(origin, 'POST /auth/guest', { body: { name: 'Comet 42' } });
  return (await http(origin, 'POST /auth/device-link', { body: {}, token: guest.body.accessToken })).body
    .link;
}

async function openMenuIfPhone(visitor, name, inspect) {
  if (!(await visitor.button('layout:menu').isVisible())) return;
  await visitor.openMenu();
  await inspect(name, visitor);
  await visitor.page.keyboard.press('Escape');
}

export async function tourAsVisitor({ visitor, rival, ownSite }, options, inspect) {
  const site = await ownSite();
  const newcomer = await visitor({ site, allow: [refused(404), refused(400)], ...options });
  const host = await rival({ site, details: options.details });
  const { roomId } = await host.ask('create-room');
  await host.http('POST /auth/request-reset-password', { email: host.email });
  const { token } = await site.mailbox.waitFor(host.email, 2);
  const pages = {
    home: '/',
    games: '/games',
    about: '/about',
    contact: '/contact',
    privacy: '/privacy-policy',
    terms: '/terms-of-use',
    'not-found': '/nowhere',
    invite: `/join/${roomId}`,
    'dead-invite': '/join/ZZZZZZ',
    'friend-link-visitor': `/friend/${(await host.http('GET /friends')).body.code}`,
    'shared-grid': '/daily-grid/ar',
    forgot: '/forgot-password',
    'reset-invalid': '/reset-password',
    reset: `/reset-password?token=${token}`,
    'confirm-missing': '/confirm-email',
    'device-link': (await deviceLink(site)).slice(site.origin.length),
    'unsubscribe-missing': '/unsubscribe',
    'device-link-dead': '/private-login',
    login: '/login',
  };
  for (const [name, path] of Object.entries(pages)) {
    await newcomer.goto(path);
    await expect(newcomer.page.locator('h1')).toBeVisible();
    await inspect(name, newcomer);
  }
  await openMenuIfPhone(newcomer, 'menu-visitor', inspect);

  await newcomer.goto('/check-email');
  await newcomer.button('registration:resend').click();
  await inspect('ask-address', newcomer);

  await newcomer.goto('/register');
  await newcomer.button('registration:register').click();
  await inspect('validation', newcomer);
  await newcomer.dismiss();
  await newcomer.fillRegistration({ email: host.email, password: 'Abc1' });
  await newcomer.sees('registration:emailAlreadyExists');
  await inspect('register', newcomer);
  site.mailbox.state.refuseWith = 550;
  await newcomer.register({ email: newEmail() });
  await newcomer.sees('registration:progress.rejected.text');
  await inspect('check-email', newcomer);

  await newcomer.goto(`/join/${roomId}`);
  await newcomer.button('games:invite.play').click();
  await host.hears('game-state', ({ status }) => status === 'playing');
  for (const [ply, move] of [6, ...QUICK_WIN.connect4].entries()) {
    if (ply % 2 === 1) await newcomer.move(move);
    else
      await host
        .hears('game-state', (state) => state.ply === ply)
        .then(() => host.ask('make-move', { roomId, move }));
  }
  await newcomer.sees('common:guest.keepText');
  await inspect('guest-won', newcomer);
  await newcomer.button('common:share.sheet').click();
  await inspect('share-result', newcomer);
  for (const [name, path, key] of [
    ['guest-home', '/', 'main:dashboard.progress'],
    ['guest-profile', '/profile', 'personality:history.win'],
    ['guest-friends', '/friends', 'personality:friends.guestTitle'],
  ]) {
    await newcomer.goto(path);
    await newcomer.sees(key);
    await inspect(name, newcomer);
  }
  await newcomer.logOut();
  await newcomer.button('layout:logout', newcomer.dialog).click();
  await newcomer.goto(`/replay/${roomId}`);
  await newcomer.sees('games:replay.visitor');
  await inspect('shared-result', newcomer);
}

export async function tourAsPlayer({ player, rival, ownSite }, options, inspect) {
  const site = await ownSite();
  const me = await player({ site, allow: [refused(409)], ...options });
  const other = await rival({ site, details: { firstName: 'اللاعب', lastName: 'الثاني' } });
  const self = await rival({ site, user: me.user });
  for (const each of options.name ? [self, other] : []) await each.http('PUT /users/profile', options.name);
  const look = async (name, key, values) => {
    await me.sees(key, values);
    await expect(me.page.locator('h1')).toBeAttached();
    await inspect(name, me);
  };
  const visit = async (path, name, key, values) => {
    await me.goto(path);
    await look(name, key, values);
  };

  await visit('/', 'home-alone', 'personality:badges.firstWin.description');
  await visit('/leaderboard', 'leaderboard-empty', 'personality:leaderboard.emptyTitle');
  await visit('/rewards', 'rewards-empty', 'personality:no_rewards_yet');
  await visit('/notifications', 'notifications-empty', 'personality:noNotificationsText');
  await me.button('alerts:settings.title').click();
  await me.sees('personality:push.mail');
  await inspect('notification-settings', me);
  await me.button('common:close').click();

  await visit('/game/xo/local', 'xo-start', 'xoBoard:hint');
  await playInTurn([me], QUICK_WIN.xo);
  await look('xo-won', 'xo:won');

  await visit('/game/nim/local', 'nim-start', 'nimBoard:hint');
  await me.button('games:menu.howToPlay').click();
  await look('how-to-play', 'nim:howToPlay');
  await visit('/game/ludo/local', 'ludo-start', 'games:exit');
  await visit('/game/dominoes/local', 'dominoes-start', 'games:local.showHand');
  await visit('/game/backgammon/local', 'tawla-start', 'backgammonBoard:hint');
  await visit('/game/memory/local', 'memory-start', 'memoryBoard:hint');
  await visit('/game/words/local', 'words-start', 'wordsBoard:hint');
  await visit('/today', 'today', 'puzzles:streak_zero');
  await visit('/daily-grid', 'daily-grid', 'words:daily.try');
  await visit('/puzzles', 'puzzle', 'puzzles:task');
  await me.page.getByRole('tab', { name: me.t('puzzles:tabs.rated') }).click();
  await look('rated-puzzle', 'puzzles:rating.rated');
  await me.page.getByRole('tab', { name: me.t('puzzles:tabs.run') }).click();
  await look('run-start', 'puzzles:run.start');
  await me.button('puzzles:run.start').click();
  await look('run', 'puzzles:run.end');

  await visit('/games/connect4', 'modes', 'games:menu.title');
  await me.link('common:modes.computer').click();
  await look('levels', 'connect4:perfect');
  await me.link('games:opponents.chick.name').click();
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await look('computer', 'connect4Board:hint');
  await me.button('games:resign.action').click();
  await look('resign', 'games:resign.text');

  await me.openRoomForm('connect4', 'create');
  await look('create', 'games:room.createText');
  await me.createRoom('connect4');
  await look('created', 'games:room.inviteText');
  await me.button('common:share.qr').click();
  await look('qr', 'common:share.qrTitle');
  await me.dismiss();
  await me.button('games:room.start').click();
  await look('waiting', 'common:cancel');

  await me.openRoomForm('connect4', 'random');
  await look('random', 'games:room.clock');
  await me.button('games:room.find').click();
  await look('close-invite', 'layout:closeInvite.title');
  await me.button('layout:closeInvite.confirm').click();
  await look('searching', 'games:onlineGame.searching');
  const { roomId } = await other.ask('join-random');
  const moves = [0, 1, 1, 2, 2, 3, 2, 3, 3, 5];
  for (const [ply, move] of moves.entries()) {
    if (ply % 2 === 0) await me.move(move);
    else
      await other
        .hears('game-state', (state) => state.ply === ply)
        .then(() => other.ask('make-move', { roomId, move }));
  }
  await expect(me.pieces).toHaveCount(moves.length);
  await look('match', 'connect4Board:hint');
  await other.ask('offer-draw', { roomId });
  await other.ask('react', { roomId, reaction: 'nice' });
  await look('draw-offer', 'games:draw.received');
  await me.page.goBack();
  await look('banner', 'layout:room.open');
  await me.link('layout:room.open', me.page).click();
  await me.move(3);
  await look('won', 'games:result.newBadge');

  for (const lastName of ['Three', 'Four', 'Five']) {
    const another = await rival({ site, details: { lastName } });
    await play([another, other], await startGame(another, other, { gameType: 'xo' }), QUICK_WIN.xo);
  }
  await play([other, self], await startGame(other, self), QUICK_WIN.connect4);

  await visit(`/replay/${roomId}`, 'replay-asks', 'games:help.text');
  await me.button('games:help.confirm').click();
  await look('replay', 'review:everyMove');
  await me.button('review:showTurningPoint').click();
  await look('review', 'review:retry');
  const chess = await startGame(self, other, { gameType: 'chess' });
  await play([self, other], chess, 'a2a4 b7b5 a4b5 e7e5 b5b6 f8c5 b6a7 d8h4'.split(' '));
  await visit('/game/chess/online', 'chess', 'chessBoard:hint');
  for (const name of ['a7', 'b8']) await me.square(name).click();
  await inspect('chess-promotion', me);
  await me.button('chessBoard:kinds.q').click();
  await other.hears('game-state', (state) => state.roomId === chess && state.ply === 9);
  await play([other], chess, ['h4f2']);
  await look('chess-lost', 'chess:won');
  await me.goto(`/replay/${chess}`);
  await me.awaitReview();
  await inspect('chess-replay', me);
  await me.button('review:showTurningPoint').click();
  await look('chess-review', 'review:retry');

  const third = await rival({ site, details: { lastName: 'Six' } });
  const live = await startGame(other, third, { gameType: 'xo', kind: 'random' });
  await play([other, third], live, [4, 0, 8]);
  await visit('/watch', 'live', 'common:gameNames.xo');
  await visit(`/watch/${live}`, 'watch', 'games:watch.watching');
  await other.ask('player-left', { roomId: live, permanent: true });
  await visit('/watch', 'recent', 'games:watch.recent');

  await visit(
    `/friend/${(await other.http('GET /friends')).body.code}`,
    'friend-link',
    'personality:friends.add',
  );
  await me.button('personality:friends.add').click();
  await me.sees('personality:friends.online');
  await me.isAt('/friends');
  await me.main.getByRole('heading', { level: 1 }).waitFor();
  await other.ask('challenge', { friendId: me.user.id });
  await look('friends', 'layout:challenge.accept');

  await visit(`/players/${other.id}`, 'player', 'games:challenge.action');
  await me.page.getByRole('button', { name: me.t('games:challenge.action') }).click();
  await look('challenge', 'games:challenge.side');
  await play([other, third], await startGame(other, third, { kind: 'random' }), [3, 3, 4]);
  await (await rival({ site })).ask('join-random', { gameType: 'nim' });
  await me.goto('/');
  await me.sees('games:watch.live');
  await look('home-busy', 'main:dashboard.friendsOnline');

  await visit('/leaderboard', 'leaderboard', 'personality:leaderboard.you');
  await openMenuIfPhone(me, 'menu-player', inspect);
  await visit('/rewards', 'rewards', 'personality:badges.firstWin.name');
  await visit('/notifications', 'notifications', 'personality:notification.badge', {
    badge: me.t('personality:badges.firstWin.name'),
  });
  await visit('/profile', 'profile', 'personality:logins.current');
  for (const [name, key] of Object.entries({
    edit: 'editProfile',
    password: 'account.password.action',
    delete: 'account.delete.action',
  })) {
    await me.button(`personality:${key}`).click();
    await inspect(`profile-${name}`, me);
    await me.page.keyboard.press('Escape');
  }
}
