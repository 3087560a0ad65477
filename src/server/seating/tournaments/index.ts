// Tournaments: formats/ and steps.ts are their rules, director.ts runs them, and this file answers for them.
import { sql as raw } from 'kysely';
import { LIFETIMES, MINUTE } from '../../../protocol/constants';
import type { TournamentView } from '../../../protocol/http';
import { fullNameOf } from '../../../protocol/text';
import type { Live, MatchListener, Matches } from '../../matches';
import { playerOf } from '../../matches';
import { chosenNameOf, holdUser, mayMeet, refuseBadNames, userById } from '../../people';
import type { Core } from '../../platform/core';
import { expired } from '../../storage/sweep';
import type { Sweep } from '../../storage/sweep';
import { HttpError, Refusal } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Api } from '../../platform/http/api';
import type { Identity } from '../../platform/identity';
import { Job } from '../../platform/jobs/job';
import type { Limit } from '../../platform/throttle';
import { translator } from '../../platform/translate';
import { callTime, join, pause, remove, startOrResume, stepAside } from './actions';
import { createTournament } from './create';
import { eraseFromTournaments, refundOutage } from './interventions';
import { Director } from './director';
import { keepNamesForHosts } from './kept-names';
import { exportOf, listsFor } from './lists';
import { lookUp } from './look-up';
import { gameWithNames, ownNamesFor, viewWithNames } from './readers';
import type { OwnNames } from './readers';
import { resultsFile } from './results-file';
import { TournamentStore } from './store';
import type { Change, Tournament } from './tournament';
import { gameView, isWhole, ownView, sharedView } from './view';
import type { Detail } from './view';
import { Viewers } from './viewers';

/** Each can cost a write. */
const ACTIONS: Limit = { name: 'tournament-action', max: 120, windowMs: MINUTE };
/** The whole of a large tournament takes milliseconds to encode. */
const LARGE_READS: Limit = { name: 'tournament-read', max: 120, windowMs: MINUTE };
const LARGE = 500;

interface Asked {
  identity: Identity | null;
  address: string;
  params: { id: string };
}

/** Removes those in which nothing was played. */
const sweepUnplayed: Sweep = async ({ sql }, now, limit) => {
  const unplayed = sql
    .selectFrom('tournaments')
    .select('id')
    // Spelt as in the partial index, which cannot be matched against parameters.
    .where(raw<boolean>`status = 'finished' and round = 0`)
    .where('ends_at', '<=', now - LIFETIMES.unplayedRoom)
    .limit(limit);
  return Number(
    (await sql.deleteFrom('tournaments').where('id', 'in', unplayed).executeTakeFirst()).numDeletedRows,
  );
};

export function tournamentsFeature(
  core: Core,
  matches: Matches,
  { timekeeper }: Live,
): Feature & MatchListener {
  const { db, throttle, now, random, log } = core;
  const store = new TournamentStore(core);
  const director = new Director(core, matches, store, timekeeper);
  timekeeper.onOutage(refundOutage);
  const viewers = new Viewers(core, store, matches.store);

  async function find({ identity, address, params }: Asked): Promise<Tournament> {
    await director.catchUp(params.id);
    const tournament = await lookUp(
      store,
      throttle,
      { userId: identity?.userId ?? null, address },
      params.id,
    );
    if (!tournament) throw new HttpError('TOURNAMENT_NOT_FOUND');
    return tournament;
  }

  async function findWhole(asked: Asked): Promise<Tournament> {
    const tournament = await find(asked);
    if (tournament.entrants.size + tournament.games.length > LARGE)
      await throttle.take([LARGE_READS, asked.identity?.userId ?? asked.address]);
    return tournament;
  }

  async function namesFor(tournament: Tournament, userId = ''): Promise<OwnNames | undefined> {
    return (await ownNamesFor(core, tournament, [userId])).get(userId);
  }

  const viewOf = async (
    tournament: Tournament,
    userId: string | undefined,
    detail: Detail = 'brief',
  ): Promise<TournamentView> => ({
    ...viewWithNames(
      await sharedView(tournament, detail, matches.store, now()),
      await namesFor(tournament, userId),
    ),
    you: ownView(tournament, userId),
  });

  async function act(
    asked: Asked & { identity: Identity },
    decide: (tournament: Tournament) => Change | null,
  ): Promise<TournamentView> {
    const { userId } = asked.identity;
    await throttle.take([ACTIONS, userId]);
    return viewOf(await store.change((await find(asked)).id, decide), userId);
  }

  async function actAsHost(
    asked: Asked & { identity: Identity },
    decide: (tournament: Tournament) => Change | null,
  ): Promise<TournamentView> {
    const { userId } = asked.identity;
    const { id } = await act(asked, (tournament) => {
      if (tournament.hostId !== userId) throw new HttpError('FORBIDDEN');
      return decide(tournament);
    });
    await director.direct(id);
    return viewOf(await find(asked), userId);
  }

  function calls(api: Api): void {
    api('GET /tournaments', ({ identity }) => listsFor(db.read, identity?.userId, now()));

    api('POST /tournaments', async ({ identity, address, body }) => {
      const id = await createTournament(core, identity.userId, body);
      return viewOf(await find({ identity, address, params: { id } }), identity.userId);
    });

    api('GET /tournaments/:id', async (asked) => {
      const { view } = asked.query;
      return viewOf(await (isWhole(view) ? findWhole : find)(asked), asked.identity?.userId, view);
    });

    api('GET /tournaments/:id/players/:userId', async (asked) => {
      const tournament = await find(asked);
      const entrant = tournament.entrants.get(asked.params.userId);
      if (!entrant) throw new HttpError('PLAYER_NOT_FOUND');
      const names = (await namesFor(tournament, asked.identity?.userId)) ?? new Map<string, string>();
      return {
        games: entrant.games.map((game) => gameWithNames(gameView(tournament, game), names)).reverse(),
      };
    });

    api('GET /tournaments/:id/results.csv', async (asked) => {
      const tournament = await findWhole(asked);
      void asked.reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="dorak-${tournament.id}.csv"`);
      const names = await namesFor(tournament, asked.identity?.userId);
      return resultsFile(tournament, translator(asked.query.lng ?? 'en'), names);
    });

    api('POST /tournaments/:id/join', async (asked) => {
      const { userId } = asked.identity;
      await throttle.take([ACTIONS, userId]);
      const { id, hostId, entrants } = await find(asked);
      if (!entrants.has(userId) && !(await mayMeet(db, userId, hostId)))
        throw new HttpError('ENTRIES_CLOSED');
      const user = await userById(db.read, userId);
      // A page that offers a member their own whole name must not make it public.
      const isWholeName =
        user.last_name !== '' && asked.body.name === fullNameOf(user.first_name, user.last_name);
      const name = isWholeName ? undefined : asked.body.name;
      if (name && ![entrants.get(userId)?.name, chosenNameOf(user)].includes(name))
        await refuseBadNames(core, { name }, userId);
      const joined = await store.attempt(id, (before) =>
        db.transaction(async (tx) => {
          const player = playerOf(userId, await holdUser(tx, userId));
          const change = join(before, player, name, random(), now());
          return change ? store.save(tx, before, () => change) : before;
        }),
      );
      return viewOf(joined, userId);
    });

    api('POST /tournaments/:id/sit-out', (asked) =>
      act(asked, (it) => stepAside(it, asked.identity.userId, 'paused')),
    );
    api('POST /tournaments/:id/leave', (asked) =>
      act(asked, (it) => stepAside(it, asked.identity.userId, 'left')),
    );
    api('POST /tournaments/:id/start', (asked) => actAsHost(asked, (it) => startOrResume(it, now())));
    api('POST /tournaments/:id/pause', (asked) => actAsHost(asked, (it) => pause(it, now())));
    api('POST /tournaments/:id/end', (asked) => actAsHost(asked, (it) => callTime(it, now())));
    api('DELETE /tournaments/:id/players/:userId', (asked) =>
      actAsHost(asked, (it) => remove(it, asked.params.userId)),
    );
  }

  return {
    calls,
    events: {
      async 'watch-tournament'({ userId, address, socket }, { id, withBoards }) {
        const detail = withBoards ? 'projector' : 'brief';
        // Before anything is awaited, so that an `unwatch-tournament` sent right behind it wins.
        const noteTold = viewers.add(socket, id, detail);
        const found = await lookUp(store, throttle, { userId, address }, id);
        if (!found) throw new Refusal('room_not_found');
        const tournament = await viewOf(found, userId, detail);
        noteTold(tournament);
        return { tournament };
      },

      'unwatch-tournament'({ socket }) {
        viewers.remove(socket);
        return Promise.resolve({});
      },
    },
    jobs: [
      director.job,
      viewers.job,
      new Job('Forgetting idle tournaments', 10 * MINUTE, log, () => Promise.resolve(store.forgetIdle())),
    ],
    sweeps: [sweepUnplayed, expired('kept_names', ['tournament_id', 'player_id'], 'expires_at')],
    onMatchChanged: ({ status, terms }) =>
      void (status === 'finished' && terms.tournament && director.noteEnding(terms.tournament.id)),
    exportUser: ({ userId }) => exportOf(db.read, userId),
    onGuestExpired: keepNamesForHosts,
    eraseUser: (tx, userId) => eraseFromTournaments(tx, userId, now()),
  };
}
