import { QUICK_WIN, play } from '../../src/server/testing/client';
import { createTournament, gamesOn, seatedIn } from '../../src/server/testing/tournaments';

const NAMES = [
  'غزال',
  'Falcon',
  'نمر الصحراء',
  'Heron',
  'سنجاب',
  'Oryx',
  'بلبل',
  'Lynx',
  'Tern',
  'هدهد',
  'Kite',
  'Ibis',
];

export async function tourAsHost({ player, rival, ownSite }, options, inspect) {
  const site = await ownSite({ CONFIRM_EMAIL: 'off', SMTP_URL: undefined });
  const me = await player({ site, ...options });
  const self = await rival({ site, user: me.user });
  const visit = async (path, name, key, values) => {
    await me.goto(path);
    await me.sees(key, values);
    await inspect(name, me);
  };
  await visit('/tournaments/new', 'tournament-form', 'tournaments:form.isPrivate');

  const title = options.details?.firstName ?? (options.language === 'ar' ? 'كأس الصف الخامس' : 'Class cup');
  const pupils = await Promise.all(NAMES.map(() => rival({ site })));
  async function gather(format) {
    const cup = await createTournament(self, { name: title, gameType: 'connect4', format, isListed: true });
    for (const [at, pupil] of pupils.entries())
      await cup.ask(pupil, 'join', { name: (at === 0 && options.details?.firstName) || NAMES[at] });
    return cup;
  }
  async function playAll(cup, moves) {
    for (const game of gamesOn(await cup.read()))
      await play(seatedIn(game, pupils), game.roomId, moves(game));
  }

  const arena = await gather('arena');
  await visit(arena.path, 'tournament-waiting', 'tournaments:joinWithCode');
  await visit(`${arena.path}/projector`, 'projector-waiting', 'tournaments:joinAt');
  await arena.ask(self, 'start');
  await playAll(arena, ({ table }) => [3, 3, 2, table, 4]);
  await visit(`${arena.path}/projector`, 'projector', 'tournaments:progress.left');
  await arena.ask(self, 'end');
  for (const pupil of pupils) await pupil.ask('player-left', { permanent: true });

  const knockout = await gather('knockout');
  await knockout.ask(self, 'start');
  await playAll(knockout, () => QUICK_WIN.connect4);
  await knockout.ask(self, 'pause');
  await visit(knockout.path, 'tournament-bracket', 'tournaments:semiFinals');
  await knockout.ask(self, 'end');
  await visit(`${knockout.path}/projector`, 'projector-podium', 'tournaments:status.finished');
  await visit(knockout.path, 'tournament-podium', 'tournaments:download');
  await me.main.getByRole('button', { name: /Falcon/ }).click();
  await me.dialog.getByRole('listitem').first().waitFor();
  await inspect('tournament-player', me);
  await visit('/tournaments', 'tournaments', 'tournaments:yours');
}
