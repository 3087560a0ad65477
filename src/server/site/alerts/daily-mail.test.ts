import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../protocol/constants';
import { isolate } from '../../../protocol/text';
import { startOverDays } from '../../testing/days';
import { onEachDatabase } from '../../testing/site';

/** The tests' clock starts at noon, and the mail goes at eight. */
const UNTIL_MORNING = 20 * HOUR;

onEachDatabase((start) => {
  /** Both members have asked for the mail unless `isOn` is false, and it is the first one's turn. */
  async function waitingGame(isOn = true) {
    const site = await start({}, { withMail: true });
    const players = [await site.player(), await site.player({ firstName: 'Omar' })];
    const roomId = await startOverDays(...players, { daysPerMove: 7 });
    if (isOn) for (const player of players) await player.http('PUT /daily-mail', { isOn });
    const mailsTo = (index) => site.mailbox.to(players[index].email).slice(1);
    return { site, players, roomId, mailsTo };
  }

  test('the mail is off by default, and not for guests', async () => {
    const { site, players, mailsTo } = await waitingGame(false);
    expect((await players[0].http('GET /daily-mail')).body).toEqual({ isOn: false });
    expect((await (await site.guest()).http('PUT /daily-mail', { isOn: true })).status).toBe(403);
    await site.jump(2 * DAY);
    expect(mailsTo(0)).toEqual([]);
  });

  test('it comes once each morning, to those whose turn it is, and outlasts a mail server’s bad moment', async () => {
    const { site, roomId, mailsTo } = await waitingGame();
    await site.jump(UNTIL_MORNING - 1);
    expect(mailsTo(0)).toEqual([]);
    await site.jump(1);
    await site.jump(DAY - 1);
    expect(mailsTo(0)).toMatchObject([
      { subject: 'It’s your turn on Dorak', link: `${site.origin}/match/${roomId}` },
    ]);
    expect(mailsTo(0)[0].text).toContain(`- Connect 4 with ${isolate('Omar O.')}`);
    site.mailbox.state.refuseWith = 451;
    await site.jump(1);
    site.mailbox.state.refuseWith = null;
    await site.jump(15 * MINUTE);
    expect([mailsTo(0).length, mailsTo(1).length]).toEqual([2, 0]);
  });

  test.each([URLSearchParams, FormData])('one post turns it off, and a visit does not (%o)', async (Form) => {
    const { site, mailsTo } = await waitingGame();
    await site.jump(UNTIL_MORNING);
    const [{ headers, text }] = mailsTo(0);
    const header = (name) => headers.find(({ key }) => key === name).value;
    const url = header('list-unsubscribe').slice(1, -1);
    const visit = await fetch(url, { redirect: 'manual' });
    expect(text).toContain(visit.headers.get('location'));
    await site.jump(DAY);

    const body = new Form();
    body.set(...header('list-unsubscribe-post').split('='));
    const post = async (to) => (await fetch(to, { method: 'POST', body })).status;
    expect([await post(`${url}x`), await post(url), await post(url)]).toEqual([400, 200, 200]);
    await site.jump(DAY);
    expect(mailsTo(0)).toHaveLength(2);
  });
});
