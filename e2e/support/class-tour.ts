import { QUICK_WIN, http, play } from '../../src/server/testing/client';
import { expect } from './fixtures';

export async function tourOfClass({ player, visitor, rival, ownSite }, options, inspect) {
  const site = await ownSite({ CONFIRM_EMAIL: 'off', SMTP_URL: undefined });
  const teacher = await player({ site, ...options });
  const asTeacher = async (route, body) =>
    (await http(site.origin, route, { body, token: teacher.user.accessToken })).body;
  const name = options.details?.firstName ?? (options.language === 'ar' ? 'الصف الخامس' : 'Class 5B');
  const { id } = await asTeacher('POST /groups', { name, kind: 'class' });
  const names = [`${options.details?.firstName ?? 'Layla'} Haddad`, 'عمر ناصر'];
  const { pupils } = await asTeacher(`POST /groups/${id}/pupils`, { names });
  const seated = [];
  for (const { loginCode: code } of pupils)
    seated.push(
      await rival({ site, user: (await http(site.origin, 'POST /auth/card', { body: { code } })).body }),
    );
  const { roomId } = await seated[0].ask('create-room', { gameType: 'connect4' });
  await seated[1].ask('join-room', { roomId });
  await play(seated, roomId, QUICK_WIN.connect4);

  await teacher.goto(`/groups/${id}/class`);
  await teacher.button('classes:games.title').click();
  await inspect('class-games', teacher);
  await teacher.page.keyboard.press('Escape');
  await inspect('class', teacher);
  await teacher.button('classes:add.title').click();
  await teacher.dialog.getByRole('textbox').fill(`1. ${names[0]}ah\n2. سلمى يوسف`);
  await inspect('class-add', teacher);
  await teacher.button('classes:add.action').click();
  await teacher.sees('classes:cards.once');
  await inspect('class-cards', teacher);
  await teacher.goto(`/groups/${id}/class?pupil=${pupils[0].id}`);
  await expect(teacher.button('classes:release.title')).toBeVisible();
  await inspect('class-pupil', teacher);
  await teacher.goto('/leaderboard');
  await teacher.sees('personality:leaderboard.ownClasses');
  await inspect('teachers-leaderboard', teacher);
  await teacher.goto('/teachers');
  await inspect('teachers-guide', teacher);

  const pupil = await visitor({ site, ...options });
  await pupil.goto(`/card#${pupils[0].loginCode}`);
  await inspect('card', pupil);
  await pupil.button('registration:card.enter').click();
  await expect(pupil.button('layout:changePupil')).toBeVisible();
  await inspect('pupil-home', pupil);
  await pupil.goto('/tournaments');
  await pupil.sees('tournaments:noneOfClass');
  await inspect('pupil-tournaments', pupil);
}
