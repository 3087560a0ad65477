// What people's own browsers do to a page: translate it, fill it in, and open mail links in it.
import { PASSWORD, QUICK_WIN, http, newEmail, signUp } from '../src/server/testing/client';
import { expect, refused, test } from './support/fixtures';

/** As Chrome does, again and again: each run of text becomes a <font> holding its translation, here in «». */
function translatePage() {
  setInterval(() => {
    for (const parent of document.querySelectorAll('#root :not(font, svg, svg *, noscript)')) {
      for (const text of [...parent.childNodes]) {
        if (!(text instanceof Text) || !text.parentNode || !text.data.trim()) continue;
        const font = document.createElement('font');
        const run = [text];
        while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
        font.textContent = `«${run.map(({ data }) => data).join('')}»`;
        text.before(font);
        for (const each of run) each.remove();
      }
    }
  }, 20);
}

test('a page that the browser translates logs in, plays a game and keeps its words current', async ({
  site,
  visitor,
  rival,
}) => {
  const me = await visitor({ reducedMotion: 'no-preference' });
  const [user, other] = [await signUp(site), await rival()];
  const translated = (key) => me.main.getByText(`«${me.t(key)}»`).first();
  // A request that is sent the moment after interception is turned on can slip past it.
  const held = await me.hold('/auth/login');
  await me.goto('/game/xo/local');
  await me.page.evaluate(translatePage);
  await expect(translated('registration:loginLead')).toBeVisible();
  await me.page.locator('[name=email]').fill(user.email);
  await me.page.locator('[name=password]').fill(PASSWORD);
  await me.page.keyboard.press('Enter');
  await expect(me.page.locator('[type=submit]').last()).toHaveText(`«${me.t('registration:loggingIn')}»`);
  await (await held()).continue();
  await me.isAt('/match/local-xo');

  const { roomId } = await other.ask('join-random', { gameType: 'xo' });
  await me.findOpponent('xo');
  await me.page.evaluate(translatePage);
  for (const [ply, move] of QUICK_WIN.xo.entries()) {
    await other.hears('game-state', (state) => state.status === 'playing' && state.ply === ply);
    if (ply % 2 === 0) await other.ask('make-move', { roomId, move });
    else {
      await expect(me.main.locator('font', { hasText: /your turn/i }).first()).toBeAttached();
      await me.move(move);
    }
  }
  await expect(me.pieces).toHaveCount(5);
  await expect(me.page.getByRole('dialog').locator('font').first()).toBeVisible();
});

test('sign-up reads fields that were filled without input events', async ({ visitor }) => {
  const me = await visitor();
  await me.goto('/register');
  const values = {
    firstName: 'Sara',
    lastName: 'Ali',
    email: newEmail(),
    password: PASSWORD,
    confirmPassword: PASSWORD,
  };
  await me.main.locator('form').evaluate((form, filled) => {
    for (const [name, value] of Object.entries(filled)) form.elements[name].value = value;
  }, values);
  await me.button('registration:register').click();
  await me.sees('registration:registerSuccess');
});

test('mail links opened where someone else is signed in say so, and a used one is refused at once', async ({
  site,
  player,
}) => {
  const me = await player({ allow: [refused(401), refused(403)] });
  const email = newEmail();
  const seesWhoIsSignedIn = () =>
    me.sees('registration:signedIn.as', { email: `\u2068${me.user.email}\u2069` });
  await http(site.origin, 'POST /auth/register', {
    body: { firstName: 'Not', lastName: 'Me', email, password: PASSWORD },
  });
  const confirmation = await site.mailbox.waitFor(email);
  await http(site.origin, 'POST /auth/request-reset-password', { body: { email } });
  const reset = await site.mailbox.waitFor(email, 2);

  await me.goto(reset.link);
  for (const key of ['newPassword', 'confirmPassword']) await me.field(`registration:${key}`).fill(PASSWORD);
  await me.button('registration:savePassword').click();
  await me.sees('registration:passwordResetSuccess');
  await seesWhoIsSignedIn();
  await me.goto(reset.link);
  await me.sees('registration:invalidResetLink');
  await seesWhoIsSignedIn();

  await me.goto(confirmation.link);
  await me.sees('registration:confirmSuccess');
  await seesWhoIsSignedIn();
  await me.button('registration:signedIn.logOut').click();
  await me.isAt('/login');
  await expect(me.field('registration:email')).toHaveValue(email);
});
