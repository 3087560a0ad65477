import { play, startGame } from '../../src/server/testing/client';

export async function tourAsLearner({ player, rival, ownSite }, options, inspect) {
  const site = await ownSite({ CONFIRM_EMAIL: 'off', SMTP_URL: undefined });
  const me = await player({ site, ...options });
  const [self, other] = [await rival({ site, user: me.user }), await rival({ site })];
  const roomId = await startGame(self, other);
  await play([self, other], roomId, [0, 3, 0, 2, 6, 4, 5, 1]);
  const show = async (name, key, values) => (await me.sees(key, values), inspect(name, me));

  await me.goto(`/replay/${roomId}`);
  await me.button('review:showTurningPoint').click();
  await show('blunder', 'games:line.show');
  await me.goto('/learn');
  await show('learn', 'learn:lessonsTitle');
  await me.goto('/learn/under-a-threat');
  await me.move(3);
  await show('lesson', 'learn:notThat');
  await me.goto('/mistakes');
  await show('mistake', 'learn:mistakes.title');
  await me.goto('/analysis/connect4?moves=0,3,0,2,6');
  await show('analysis', 'learn:analysis.winIn', { moves: 2 });
  await me.goto('/analysis/chess?moves=e2e4,e7e5');
  await me.page
    .getByRole('list', { name: me.t('analysis:engine.lines') })
    .getByRole('button')
    .first()
    .waitFor();
  await inspect('chess-analysis', me);
}
