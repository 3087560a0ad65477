import { QUICK_WIN, play } from '../../src/server/testing/client';
import { createGroup } from '../../src/server/testing/groups';
import { createTournament, gamesOn, seatedIn } from '../../src/server/testing/tournaments';

const NAMES = ['غزال', 'Falcon', 'نمر الصحراء', 'Heron'];

export async function tourOfGroup({ player, visitor, rival, ownSite }, options, inspect) {
  const site = await ownSite({ CONFIRM_EMAIL: 'off', SMTP_URL: undefined });
  const me = await player({ site, ...options });
  const self = await rival({ site, user: me.user });
  const members = await Promise.all(NAMES.map((firstName) => rival({ site, details: { firstName } })));
  const name = options.details?.firstName ?? (options.language === 'ar' ? 'نادي العائلة' : 'Family club');
  const club = await createGroup(self, members, { name });
  const cup = await createTournament(self, { name, gameType: 'connect4', rounds: 1, groupId: club.id });
  for (const member of members) await cup.ask(member, 'join');
  await cup.ask(self, 'start');
  for (const game of gamesOn(await cup.read()))
    await play(seatedIn(game, members), game.roomId, QUICK_WIN.connect4);
  await cup.ask(self, 'end');
  await members[0].ask('create-room', { gameType: 'ludo', seats: 4, groupId: club.id });

  await me.goto(club.path);
  await me.sees('groups:season.title');
  await inspect('group', me);
  await me.button('groups:tables.open').click();
  await inspect('group-table', me);
  await me.goto('/friends');
  await me.sees('groups:yours');
  await inspect('group-list', me);
  await me.button('groups:start.link').click();
  await inspect('group-start', me);

  const newcomer = await visitor({ site, ...options });
  await newcomer.goto(`/group/${club.code}`);
  await newcomer.sees('groups:link.text');
  await inspect('group-link', newcomer);
}
