import { QUICK_WIN, http } from '../src/server/testing/client';
import { createTournament } from '../src/server/testing/tournaments';
import { NETWORK_ERRORS, PHONE, expect, refused, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

test('a teacher runs a knockout from the projector, and pupils join over plain http as guests @main', async ({
  player,
  visitor,
  site,
}) => {
  const teacher = await player({ allow: [refused(409)] });
  await teacher.goto('/tournaments');
  await teacher.link('layout:pages.newTournament.title').click();
  await teacher.field('tournaments:form.name').fill('Class 5');
  for (const key of ['common:gameNames.xo', 'tournaments:formats.knockout.name'])
    await teacher.page.getByRole('radio', { name: teacher.t(key) }).check();
  await teacher.button('tournaments:form.create').click();
  const code = await teacher.page.locator('[data-code]').innerText();
  await teacher.link('layout:pages.projector.title').click();
  await teacher.button('tournaments:host.waiting').click();
  await teacher.sees('tournaments:problems.TOO_FEW_PLAYERS');

  const origin = site.origin.replace('127.0.0.1', 'games.test');
  const pupils = [];
  for (const language of ['ar', 'en']) {
    const pupil = await visitor({
      origin,
      language,
      viewport: PHONE,
      allow: [refused(409), /Cross-Origin-Opener|Origin-Agent/],
    });
    await pupil.goto('/tournaments');
    await pupil.field('tournaments:code').fill(` ${code.toLowerCase()} `);
    await pupil.button('tournaments:find').click();
    await pupil.field('common:guest.name').fill('Sara');
    await pupil.button('tournaments:join').click();
    pupils.push(pupil);
    if (language === 'ar') await pupil.sees('tournaments:you.waiting');
  }
  await pupils[1].sees('tournaments:problems.NAME_TAKEN');
  await pupils[1].field('tournaments:yourName').fill('Sara K');
  await pupils[1].button('tournaments:join').click();
  await expect(teacher.main.getByRole('listitem')).toHaveText(['Sara', 'Sara K']);

  await teacher.button('tournaments:host.waiting').click();
  for (const pupil of pupils) await pupil.isAtMatch();
  await expect(teacher.page.getByRole('list', { name: 'Live games' })).toContainText('Sara K');
  const { games } = (await http(site.origin, `GET /tournaments/${code}`)).body;
  const [winner, loser] = games[0].names.X === 'Sara' ? pupils : pupils.toReversed();
  await playInTurn([winner, loser], QUICK_WIN.xo);
  await winner.sees('games:result.win');

  await winner.sees('tournaments:yourRank', { rank: 1, players: 2 });
  await loser.sees('tournaments:yourRank', { rank: 2, players: 2 });
  await expect(teacher.page.getByRole('list', { name: 'Podium' })).toContainText('Sara');
  await teacher.link('common:close').click();
  const [download] = await Promise.all([
    teacher.page.waitForEvent('download'),
    teacher.link('tournaments:download').click(),
  ]);
  expect(download.suggestedFilename()).toBe(`dorak-${code}.csv`);
  await teacher.main.getByRole('button', { name: /Sara K/ }).click();
  await teacher.link('tournaments:replay', teacher.dialog).click();
  await teacher.isAt(/\/replay\//);
});

test('a player on another page is told of their game, can take a break, and can be removed', async ({
  guest,
  rival,
}) => {
  const [me, host] = [await guest(), await rival()];
  const cup = await createTournament(host, { format: 'arena' });
  await cup.ask(host, 'join');
  await me.goto(cup.path);
  await me.button('tournaments:join').click();
  await me.sees('tournaments:you.waiting');
  await me.link('layout:nav.about', me.header).click();
  await me.isAt('/about');
  await cup.ask(host, 'start');
  await expect(me.page.getByRole('status').filter({ hasText: 'Your tournament game' })).toBeVisible();
  await me.link('layout:room.open', me.page).click();
  await me.isAtMatch();

  await cup.ask(host, 'sit-out');
  await host.ask('player-left', { permanent: true });
  await me.button('games:tournament.back').click();
  await me.button('tournaments:sitOut').click();
  await me.page.reload();
  await me.button('tournaments:comeBack').click();
  await me.sees('tournaments:you.pairing');
  await host.http(`DELETE ${cup.path}/players/${me.user.id}`, {});
  await me.sees('tournaments:problems.REMOVED_BY_HOST');
});

test("a tournament's code works in the field for a room's, and a room's in that for a tournament's", async ({
  guest,
  rival,
}) => {
  const [me, host] = [await guest({ allow: [refused(404)] }), await rival()];
  const cup = await createTournament(host, { format: 'arena' });
  await me.joinRoom('nim', cup.id);
  await me.isAt(cup.path);

  const { roomId } = await host.ask('create-room', { gameType: 'xo' });
  await me.goto('/tournaments');
  await me.field('tournaments:code').fill('ZZZZZZ');
  await me.button('tournaments:find').click();
  await me.sees('tournaments:problems.TOURNAMENT_NOT_FOUND');
  await me.field('tournaments:code').fill(roomId);
  await me.button('tournaments:find').click();
  await me.isAt(`/join/${roomId}`);
});

test('a code whose second look-up gets no answer is not called unknown', async ({ guest, rival }) => {
  const [me, host] = [await guest({ allow: [refused(404), ...NETWORK_ERRORS] }), await rival()];
  const cup = await createTournament(host, { format: 'arena' });
  const { roomId } = await host.ask('create-room', { gameType: 'xo' });
  await me.page.route(new RegExp(`/api/(tournaments/${cup.id}|invites/${roomId})`), (route) => route.abort());

  await me.joinRoom('nim', cup.id);
  await me.sees('games:refusals.unchecked');
  await me.goto('/tournaments');
  await me.field('tournaments:code').fill(roomId);
  await me.button('tournaments:find').click();
  await me.sees('common:errors.NETWORK');
});

test('a report made from a player’s card is confirmed on that card', async ({ player, rival }) => {
  const me = await player();
  const cup = await createTournament(await rival({ user: me.user }));
  await cup.ask(await rival(), 'join', { name: 'Falcon' });
  await me.goto(cup.path);
  await me.button('tournaments:playToo').click();
  await expect(me.field('tournaments:yourName')).toHaveValue('Player O.');
  await me.main.getByRole('button', { name: /Falcon/ }).click();
  await me.button('games:report.action', me.dialog).click();
  await me.button('games:report.send').click();
  await expect(me.page.getByText(me.t('common:validation.reportReason'))).toBeVisible();
  await me.page.getByRole('radio', { name: me.t('games:report.reasons.name') }).check();
  await me.button('games:report.send').click();
  await expect(me.dialog).toContainText(me.t('games:report.sent'));
});
