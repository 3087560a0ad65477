import { PASSWORD, QUICK_WIN, play, startGame } from '../../src/server/testing/client';
import { dorak } from '../../src/server/testing/process';

export async function tourAsAdmin({ player, rival, ownSite }, options, inspect) {
  const site = await ownSite({ CONFIRM_EMAIL: 'off', SMTP_URL: undefined });
  const me = await player({ site, ...options });
  await dorak(site.env, 'admin', me.user.email);
  const [self, suspect, victim] = [
    await rival({ site, user: me.user }),
    await rival({ site }),
    await rival({ site }),
  ];
  const isArabic = options.language === 'ar';
  await suspect.http('PUT /users/profile', {
    nickname: options.details?.firstName ?? (isArabic ? 'نمر الصحراء' : 'Falcon'),
  });
  const roomId = await startGame(suspect, victim, { kind: 'random' });
  await play([suspect, victim], roomId, QUICK_WIN.connect4);
  const text =
    options.details?.firstName.repeat(9) ??
    (isArabic ? 'يلعب كل نقلة في ثانية واحدة.' : 'Every move took one second.');
  await victim.http('POST /reports', { userId: suspect.id, reason: 'cheating', roomId, text });
  await self.http('POST /reports', { userId: suspect.id, reason: 'name' });
  await self.http(`POST /admin/users/${victim.id}/suspend`, { reason: text, days: 3, refund: true });
  await self.http('POST /admin/words', { word: 'Turnip', rule: 'block' });

  const show = async (name, key) => (await me.sees(key), inspect(name, me));
  await me.goto('/admin');
  await show('admin-reports', 'admin:openGame');
  await me.button('games:orders.suspend.action').click();
  await show('admin-suspend', 'games:orders.length');
  await me.button('common:cancel').click();
  const tabs = {
    players: 'suspended',
    site: 'site.table',
    settings: 'settings.games',
    words: 'words.allow',
    log: 'log.commandLine',
  };
  for (const [tab, key] of Object.entries(tabs)) {
    await me.page.getByRole('tab', { name: me.t(`admin:tabs.${tab}`) }).click();
    await show(`admin-${tab}`, `admin:${key}`);
  }
  await me.goto(`/admin/players/${suspect.id}`);
  await me.text('admin:evidence.title').click();
  await show('admin-record', 'admin:evidence.caution');

  await me.goto(`/players/${suspect.id}`);
  await me.button('games:report.action').click();
  await show('report', 'games:report.private');
  await me.goto('/profile');
  await me.button('personality:account.addFactor.action').click();
  await me.field('personality:account.currentPassword').fill(PASSWORD);
  await me.button('personality:secondFactor.next').click();
  await show('recovery-codes', 'personality:secondFactor.recovery');
  await me.button('personality:secondFactor.saved').click();
  await show('second-factor', 'personality:secondFactor.scan');
}
