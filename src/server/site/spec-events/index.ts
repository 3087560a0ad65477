// Only outside clients need these calls and events. The site has plainer ones for the same things.
import type { Logins } from '../../people';
import type { ComputerGames } from '../../seating';
import type { Live, Matches } from '../../matches';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { gameSessionCalls } from './game-sessions';
import { PlayVsAi } from './play-vs-ai';

function beaconToken(body: unknown): string | null {
  const parsed: unknown = typeof body === 'string' ? JSON.parse(body) : body;
  const { accessToken } = (parsed ?? {}) as Record<string, unknown>;
  return typeof accessToken === 'string' ? accessToken : null;
}

export function specEventsFeature(
  core: Core,
  matches: Matches,
  live: Live,
  computer: ComputerGames,
  logins: Logins,
): Feature {
  const playVsAi = new PlayVsAi(core, computer);
  return {
    calls(api) {
      gameSessionCalls(api, core, matches, computer);
      api('POST /connect4-leave', async ({ request }) => {
        const token = beaconToken(request.body);
        const identity = token ? await logins.identify(token) : null;
        if (identity) await live.presence.sync(identity.userId);
        return undefined;
      });
    },
    events: {
      async 'play-vs-ai'({ userId, socket }, request) {
        const answer = { move: await playVsAi.answer(userId, request) };
        socket.emit('ai-move', answer);
        return answer;
      },
    },
  };
}
