import { test as base, expect } from '@playwright/test';
import { connect, http, signUp } from '../../src/server/testing/client';
import { startMailbox } from '../../src/server/testing/mailbox';
import { startProcess } from '../../src/server/testing/process';
import { startRelay } from '../../src/server/testing/relay';
import { Visitor } from './visitor';

export { expect };

export const PHONE = { width: 360, height: 740 };
export const SHORT_PHONE = { width: 360, height: 640 };

/** Options for a browser with the service worker and the animations, which the others go without. */
export const AS_SHIPPED = { serviceWorkers: 'allow', reducedMotion: 'no-preference' };

/** The browser reports every refused call and failed connection as a console error, even one a test has asked for. */
export const refused = (status) =>
  new RegExp(`Failed to load resource: the server responded with a status of ${status}`);
export const NETWORK_ERRORS = [/net::ERR_/, /WebSocket/, /error occurred when fetching the script/];

async function launchSite(env = {}) {
  const mailbox = await startMailbox();
  // Linux shares the cores between process sessions. In the test's own, the server's low-priority threads would starve.
  const site = await startProcess({ SMTP_URL: mailbox.url, ...env }, { detached: true });
  return Object.assign(site, { mailbox, close: () => Promise.all([site.stop(), mailbox.close()]) });
}

function storageOf({ origin, theme, user }) {
  const items = { theme };
  if (user) {
    const { id, fullName: name, email, image, isAdmin, score, isGuest, accessToken, refreshToken } = user;
    Object.assign(items, {
      accessToken,
      refreshToken,
      user: JSON.stringify({ id, name, email, image, isAdmin, score, isGuest }),
    });
  }
  const localStorage = Object.entries(items).flatMap(([name, value]) => (value ? [{ name, value }] : []));
  return { cookies: [], origins: [{ origin, localStorage }] };
}

/** A request made while a service worker is taking over the page can slip past interception, about once in sixty. */
function refuseInterception() {
  throw new Error("A test that intercepts requests needs serviceWorkers: 'block'");
}

export const test = base.extend({
  /** The built server, with a real mail server. Each worker has its own, so its tests never share a queue. */
  site: [
    async ({ browserName: _ }, use) => {
      const site = await launchSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  /** Things to close when the test ends, last first. */
  cleanUp: async ({ browserName: _ }, use) => {
    const steps = [];
    await use((step) => steps.unshift(step));
    for (const step of steps) await step();
  },

  /** Starts a server for this test alone, with these settings. */
  ownSite: ({ cleanUp }, use) =>
    use(async (env) => {
      const site = await launchSite(env);
      cleanUp(() => site.close());
      return site;
    }),

  /** Opens a browser. Any console error that the test has not named in `allow` fails it. */
  visitor: async ({ browser, serviceWorkers, site: shared, cleanUp }, use) => {
    const errors = [];
    const contexts = [];
    await use(
      async ({
        site = shared,
        origin = site.origin,
        language = 'en',
        theme,
        user,
        allow = [],
        ...options
      } = {}) => {
        const context = await browser.newContext({
          baseURL: origin,
          locale: language === 'ar' ? 'ar-EG' : 'en-US',
          storageState: storageOf({ origin, theme, user }),
          ...options,
        });
        contexts.push(context);
        const report = (text) => allow.some((pattern) => pattern.test(text)) || errors.push(text);
        context.on('console', (message) => message.type() === 'error' && report(message.text()));
        context.on('weberror', (error) => report(String(error.error().stack)));
        if ((options.serviceWorkers ?? serviceWorkers) === 'allow')
          context.on('page', (page) => (page.route = refuseInterception));
        return new Visitor(await context.newPage(), language, user);
      },
    );
    cleanUp(() => expect(errors).toEqual([]));
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** A browser in which a new account is already logged in. */
  player: ({ visitor, site: shared }, use) =>
    use(async ({ site = shared, details, ...options } = {}) =>
      visitor({ site, user: await signUp(site, details), ...options }),
    ),

  /** A browser in which a new guest is already playing. */
  guest: ({ visitor, site: shared }, use) =>
    use(async ({ site = shared, name = 'Comet 42', ...options } = {}) =>
      visitor({
        site,
        user: (await http(site.origin, 'POST /auth/guest', { body: { name } })).body,
        ...options,
      }),
    ),

  /** A player whose network the test can break. */
  playerBehindRelay: ({ player, site, cleanUp }, use) =>
    use(async (options) => {
      const relay = await startRelay(Number(site.env.PORT));
      cleanUp(() => relay.close());
      return {
        relay,
        me: await player({ origin: `http://127.0.0.1:${relay.port}`, allow: NETWORK_ERRORS, ...options }),
      };
    }),

  /** An opponent with no browser. */
  rival: ({ site: shared, cleanUp }, use) =>
    use(async ({ site = shared, details, user } = {}) => {
      user ??= await signUp(site, { lastName: 'Two', ...details });
      const socket = await connect(site.origin, user.accessToken);
      cleanUp(() => socket.close());
      return {
        ...user,
        ...socket,
        http: (route, body) => http(site.origin, route, { body, token: user.accessToken }),
      };
    }),
});
