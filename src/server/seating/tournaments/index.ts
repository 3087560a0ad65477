// This file has the tournaments' calls and events. Their rules are in formats/ and steps.ts, and scheduler.ts
// runs them.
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
import { endEarly, join, pause, remove, startOrResume, pauseOrLeave } from './actions';
import { createTournament, runAgain } from './create';
import {
  closeGroupTournaments,
  eraseFromTournaments,
  leaveGroupTournaments,
  refundOutage,
} from './outside-changes';
import { TournamentScheduler } from './scheduler';
import { existsFor, groupAsSeenBy, groupOf } from './in-group';
import { keepNamesForHosts } from './kept-names';
import { exportOf, listsFor } from './lists';
import { lookUpTournament } from './look-up';
import { gameWithNames, nameOverridesFor, viewWithNames } from './name-overrides';
import type { NameOverrides } from './name-overrides';
import { resultsFile } from './results-file';
import { TournamentStore } from './store';
import type { Change, Tournament } from './tournament';
import { gameView, isWhole, ownView, sharedView } from './view';
import type { Detail } from './view';
import { Viewers } from './viewers';

/** Actions are limited because each can cost a database write. */
const ACTIONS: Limit = { name: 'tournament-action', max: 120, windowMs: MINUTE };
/** Reads of a whole large tournament are limited because each takes milliseconds to encode. */
const LARGE_READS: Limit = { name: 'tournament-read', max: 120, windowMs: MINUTE };
/** A tournament is large when its entrants and games together exceed this number. */
const LARGE_SIZE = 500;

interface TournamentRequest {
  identity: Identity | null;
  address: string;
  params: { id: string };
}

/** Removes finished tournaments in which no round was played. */
const sweepUnplayed: Sweep = async ({ sql }, now, limit) => {
  const unplayed = sql
    .selectFrom('tournaments')
    .select('id')
    // The condition is spelt as in the partial index, which cannot be matched against parameters.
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
  const scheduler = new TournamentScheduler(core, matches, store, timekeeper);
  timekeeper.onOutage(refundOutage);
  const viewers = new Viewers(core, store, matches.store);

  async function find({ identity, address, params }: TournamentRequest): Promise<Tournament> {
    await scheduler.catchUp(params.id);
    const tournament = await lookUpTournament(
      core,
      store,
      { userId: identity?.userId ?? null, address },
      params.id,
    );
    if (!tournament) throw new HttpError('TOURNAMENT_NOT_FOUND');
    return tournament;
  }

  async function findWhole(request: TournamentRequest): Promise<Tournament> {
    const tournament = await find(request);
    if (tournament.entrants.size + tournament.games.length > LARGE_SIZE)
      await throttle.take([LARGE_READS, request.identity?.userId ?? request.address]);
    return tournament;
  }

  async function namesFor(tournament: Tournament, userId = ''): Promise<NameOverrides | undefined> {
    const groups = await groupAsSeenBy(db.read, tournament, [userId]);
    return (await nameOverridesFor(core, tournament, [userId], groups)).get(userId);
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
    group: await groupOf(db.read, tournament, userId),
  });

  async function act(
    request: TournamentRequest & { identity: Identity },
    decide: (tournament: Tournament) => Change | null | Promise<Change | null>,
  ): Promise<TournamentView> {
    const { userId } = request.identity;
    await throttle.take([ACTIONS, userId]);
    return viewOf(await store.change((await find(request)).id, decide), userId);
  }

  async function actAsHost(
    request: TournamentRequest & { identity: Identity },
    decide: (tournament: Tournament) => Change | null,
  ): Promise<TournamentView> {
    const { userId } = request.identity;
    const { id } = await act(request, async (tournament) => {
      if (tournament.hostId !== userId && !(await groupOf(db.read, tournament, userId))?.isOwner)
        throw new HttpError('FORBIDDEN');
      return decide(tournament);
    });
    await scheduler.advanceNow(id);
    return viewOf(await find(request), userId);
  }

  function calls(api: Api): void {
    api('GET /tournaments', ({ identity }) => listsFor(db.read, identity?.userId, now()));

    api('POST /tournaments', async ({ identity, address, body }) => {
      if (identity.role === 'guest' && !body.groupId) throw new HttpError('FORBIDDEN');
      const id = await createTournament(core, identity.userId, body);
      return viewOf(await find({ identity, address, params: { id } }), identity.userId);
    });

    api('POST /tournaments/:id/again', async (request) => {
      const { userId } = request.identity;
      const id = await runAgain(core, userId, await find(request), request.body.requestId);
      return viewOf(await find({ ...request, params: { id } }), userId);
    });

    api('GET /tournaments/:id', async (request) => {
      const { view } = request.query;
      const tournament = isWhole(view) ? await findWhole(request) : await find(request);
      return viewOf(tournament, request.identity?.userId, view);
    });

    api('GET /tournaments/:id/players/:userId', async (request) => {
      const tournament = await find(request);
      const entrant = tournament.entrants.get(request.params.userId);
      if (!entrant) throw new HttpError('PLAYER_NOT_FOUND');
      const names = (await namesFor(tournament, request.identity?.userId)) ?? new Map<string, string>();
      return {
        games: entrant.games.map((game) => gameWithNames(gameView(tournament, game), names)).reverse(),
      };
    });

    api('GET /tournaments/:id/results.csv', async (request) => {
      const tournament = await findWhole(request);
      void request.reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="dorak-${tournament.id}.csv"`);
      const names = await namesFor(tournament, request.identity?.userId);
      return resultsFile(tournament, translator(request.query.lng ?? 'en'), names);
    });

    api('POST /tournaments/:id/join', async (request) => {
      const { userId } = request.identity;
      await throttle.take([ACTIONS, userId]);
      const { id, hostId, groupId, entrants } = await find(request);
      const user = await userById(db.read, userId);
      // No block comes between a pupil and their own class's tournament.
      const isPupil = groupId !== null && user.class_id === groupId;
      if (!entrants.has(userId) && !isPupil && !(await mayMeet(db, userId, hostId)))
        throw new HttpError('ENTRIES_CLOSED');
      // A form may be prefilled with the member's full name, and sending that back must not make it public.
      const isWholeName =
        user.last_name !== '' && request.body.name === fullNameOf(user.first_name, user.last_name);
      const name = isWholeName || isPupil ? undefined : request.body.name;
      if (name && ![entrants.get(userId)?.name, chosenNameOf(user)].includes(name))
        await refuseBadNames(core, { name }, userId);
      const joined = await store.attempt(id, (before) =>
        db.transaction(async (tx) => {
          const player = playerOf(userId, await holdUser(tx, userId));
          if (!(await existsFor(tx.sql, before, userId))) throw new HttpError('TOURNAMENT_NOT_FOUND');
          const change = join(before, player, name, random(), now());
          return change ? store.save(tx, before, () => change) : before;
        }),
      );
      return viewOf(joined, userId);
    });

    api('POST /tournaments/:id/sit-out', (request) =>
      act(request, (tournament) => pauseOrLeave(tournament, request.identity.userId, 'paused')),
    );
    api('POST /tournaments/:id/leave', (request) =>
      act(request, (tournament) => pauseOrLeave(tournament, request.identity.userId, 'left')),
    );
    api('POST /tournaments/:id/start', (request) =>
      actAsHost(request, (tournament) => startOrResume(tournament, now())),
    );
    api('POST /tournaments/:id/pause', (request) =>
      actAsHost(request, (tournament) => pause(tournament, now())),
    );
    api('POST /tournaments/:id/end', (request) =>
      actAsHost(request, (tournament) => endEarly(tournament, now())),
    );
    api('DELETE /tournaments/:id/players/:userId', (request) =>
      actAsHost(request, (tournament) => remove(tournament, request.params.userId)),
    );
  }

  return {
    calls,
    events: {
      async 'watch-tournament'({ userId, address, socket }, { id, withBoards }) {
        const detail = withBoards ? 'projector' : 'brief';
        // The socket is added before anything is awaited, so that an `unwatch-tournament` right behind it
        // wins.
        const noteSent = viewers.add(socket, id, detail);
        const found = await lookUpTournament(core, store, { userId, address }, id);
        if (!found) throw new Refusal('room_not_found');
        const tournament = await viewOf(found, userId, detail);
        noteSent(tournament);
        return { tournament };
      },

      'unwatch-tournament'({ socket }) {
        viewers.remove(socket);
        return Promise.resolve({});
      },
    },
    jobs: [
      scheduler.job,
      viewers.job,
      new Job('Forgetting idle tournaments', 10 * MINUTE, log, () => Promise.resolve(store.forgetIdle())),
    ],
    sweeps: [sweepUnplayed, expired('kept_names', ['tournament_id', 'player_id'], 'expires_at')],
    onMatchChanged({ status, terms }) {
      if (status === 'finished' && terms.tournament) scheduler.noteEnding(terms.tournament.id);
    },
    exportUser: ({ userId }) => exportOf(db.read, userId),
    onLeftGroup: leaveGroupTournaments,
    onGroupClosed: (tx, groupId) => closeGroupTournaments(tx, groupId, now()),
    onGuestExpired: keepNamesForHosts,
    eraseUser: (tx, userId) => eraseFromTournaments(tx, userId, now()),
  };
}
