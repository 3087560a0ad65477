import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../../../games/random';
import { heaviestMatching } from '../../../platform/workers/matching';
import { endEarly, join, remove, pauseOrLeave } from '../actions';
import { nextStep, recordResults, start } from '../steps';
import { applyChange, gamesOn, isActive, isBye } from '../tournament';
import { standingsOf } from '.';

/** A tournament with no server around it, whose games end as the test says. */
function hold(plan, size, random = seededRandom(1)) {
  const run = {
    now: 0,
    tournament: {
      plan,
      status: 'waiting',
      round: 0,
      startsAt: null,
      pausedAt: null,
      endsAt: Infinity,
      entrants: new Map(),
      games: [],
    },
    busy: new Set(),
    away: new Set(),
    blocks: new Map(),
    apply: (change) => change && (run.tournament = applyChange(run.tournament, change)),
    enter: (id) => run.apply(join(run.tournament, { id, name: id }, undefined, random(), run.now)),
    on: () => gamesOn(run.tournament),
    line: (id) => standingsOf(run.tournament).find(({ entrant }) => entrant.id === id),
    end: ({ number }, result, more = {}, absent = []) =>
      run.apply(
        recordResults(run.tournament, [
          { number, absent, ending: { result, isForfeit: false, at: run.now, ...more } },
        ]),
      ),

    /** Returns the games that have begun. */
    async pass(ms = 0) {
      run.now += ms;
      const before = run.tournament.games.length;
      const look = async () => ({
        busy: run.busy,
        blocks: run.blocks,
        here: { has: (id) => !run.away.has(id) },
      });
      while (
        run.apply(
          await nextStep(run.tournament, {
            now: run.now,
            readAvailability: look,
            match: async (edges) => heaviestMatching(edges),
          }),
        )
      );
      const begun = run.tournament.games.slice(before).filter(({ ending }) => !ending);
      run.apply({ games: begun.map((game) => ({ ...game, matchId: `M${game.number}` })) });
      return begun;
    },
  };
  for (let at = 0; at < size; at++) run.enter(`p${at}`);
  run.apply(start(run.tournament, 0));
  return run;
}

/** A ban and a deletion come to a tournament as a removal. */
function upset(run, random) {
  const { id, status } = pick([...run.tournament.entrants.values()], random);
  const chance = random();
  if (chance < 0.15) run.apply(remove(run.tournament, id));
  else if (chance < 0.5) run.apply(pauseOrLeave(run.tournament, id, chance < 0.3 ? 'left' : 'paused'));
  else if (chance < 0.6) run.busy = new Set([id]);
  else if (status !== 'removed' && (status !== 'left' || run.line(id))) {
    run.busy.delete(id);
    run.enter(id);
  }
}

async function playOut(plan, size, seed, isCalm, blocked = []) {
  const random = seededRandom(seed);
  const run = hold(plan, size, random);
  for (const [id, otherId] of blocked.flatMap((pair) => [pair, pair.toReversed()]))
    run.blocks.set(id, new Set(run.blocks.get(id)).add(otherId));
  for (let step = 0; run.tournament.status !== 'finished'; step++) {
    expect(step, 'it ends').toBeLessThan(1000);
    for (const { players } of await run.pass(5000))
      expect(players.every((id) => isActive(run.tournament.entrants.get(id)))).toBe(true);
    const seated = run.on().flatMap(({ players }) => players);
    expect(new Set(seated).size, 'nobody is in two games').toBe(seated.length);
    for (const game of run.on().filter(() => random() < 0.7)) {
      const result = pick([0, 0, 1, 1, 'draw', ...(isCalm ? [] : ['none'])], random);
      const isForfeit = !isCalm && result !== 'draw' && random() < 0.1;
      run.end(
        game,
        result,
        { isForfeit, quicker: pick([0, 1], random) },
        isForfeit ? game.players.filter((_, seat) => seat !== result) : [],
      );
    }
    if (!isCalm && run.tournament.status !== 'finished' && random() < 0.5) upset(run, random);
  }
  const standings = standingsOf(run.tournament);
  expect(run.on()).toEqual([]);
  expect(standings.map(({ score }) => score)).toEqual(
    standings.map(({ score }) => score).sort((a, b) => b - a),
  );
  return { ...run.tournament, standings };
}

const always = (plan, most, check) =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: most }), fc.nat(), fc.boolean(), async (size, seed, isCalm) =>
      check(await playOut(plan, size, seed, isCalm), size, isCalm),
    ),
    { seed: 15, numRuns: 120 },
  );

const meetings = (games) =>
  games.filter((game) => !isBye(game)).map(({ players }) => players.toSorted().join());
const worth = ({ players, ending: { result } }, id) =>
  result === 'draw' ? 0.5 : Number(players[result] === id);
const balanceOf = ({ id, games }) =>
  games.reduce((sum, { matchId, players }) => sum + (matchId ? (players[0] === id ? 1 : -1) : 0), 0);

describe('whoever withdraws, is removed or stays away', () => {
  test('a Swiss ends with no repeat, no second bye, and scores that its games give', () =>
    always({ format: 'swiss', rounds: 6 }, 64, ({ games, standings, entrants, round }, size, isCalm) => {
      expect(new Set(meetings(games)).size).toBe(meetings(games).length);
      const points = (id) => entrants.get(id).games.reduce((sum, game) => sum + worth(game, id), 0);
      for (const { entrant, score, tieBreak } of standings) {
        const { id, games: own } = entrant;
        expect(own.filter(isBye).length).toBeLessThan(2);
        expect(score).toBe(points(id));
        const against = own.map(
          (game) =>
            worth(game, id) *
            points(game.ending.isForfeit ? id : (game.players.find((other) => other !== id) ?? id)),
        );
        const freePoint = own.findIndex((game) => game.ending.isForfeit && worth(game, id) === 1);
        if (freePoint >= 0) expect(own.slice(freePoint).filter(isBye)).toEqual([]);
        expect(tieBreak).toBe(against.reduce((sum, each) => sum + each, 0));
        if (isCalm) expect(own).toHaveLength(round);
        if (isCalm && size > 12) expect(Math.abs(balanceOf(entrant))).toBeLessThanOrEqual(2);
      }
      if (isCalm && size > 12) expect(round).toBe(6);
    }));

  test('in a round robin everyone meets once, with first moves shared out', () =>
    always({ format: 'roundRobin' }, 20, ({ games, standings }, size, isCalm) => {
      expect(new Set(meetings(games)).size).toBe((size * (size - 1)) / 2);
      expect(meetings(games)).toHaveLength((size * (size - 1)) / 2);
      for (const { entrant, score } of standings) {
        expect(score).toBe(
          entrant.games.reduce((sum, game) => sum + (isBye(game) ? 0 : worth(game, entrant.id)), 0),
        );
        if (isCalm) expect(Math.abs(balanceOf(entrant))).toBeLessThanOrEqual(1);
      }
    }));

  test('a knockout leaves at most one, and no loser plays again', () =>
    always({ format: 'knockout' }, 64, ({ games, standings, entrants, round }, size, isCalm) => {
      for (const { id, games: own } of entrants.values())
        expect(own.slice(0, -1).some(({ players, ending }) => players[1 - ending.result] === id)).toBe(false);
      for (const pair of meetings(games))
        expect(meetings(games).filter((other) => other === pair).length).toBeLessThan(4);
      expect(standings.filter(({ isOut }) => !isOut).length).toBeLessThan(2);
      if (!isCalm) return;
      expect(round).toBe(Math.ceil(Math.log2(size)));
      expect(games.filter(isBye).map((game) => game.round)).toEqual(Array(2 ** round - size).fill(1));
      expect(standings.slice(0, 3).map(({ rank }) => rank)).toEqual([1, 2, 3].slice(0, size));
    }));

  test('an arena ends on time, with scores that its games give', () =>
    always({ format: 'arena', minutes: 1 }, 64, ({ endsAt, standings }) => {
      expect(endsAt).toBe(60_000);
      for (const { entrant, score } of standings) {
        const worths = entrant.games.map((game) => worth(game, entrant.id));
        const points = worths.map(
          (each, at) => each * (worths[at - 1] === 1 && worths[at - 2] === 1 ? 4 : 2),
        );
        expect(score).toBe(points.reduce((sum, each) => sum + each, 0));
      }
    }));
});

describe('an arena', () => {
  test('doubles after two wins running, and does not count a game that is on at the end', async () => {
    const run = hold({ format: 'arena', minutes: 1 }, 2);
    const scores = [];
    for (const outcome of ['win', 'win', 'win', 'draw', 'win', 'loss', 'draw']) {
      const [game] = await run.pass(5000);
      const seat = game.players.indexOf('p0');
      run.end(game, { win: seat, loss: 1 - seat, draw: 'draw' }[outcome]);
      scores.push(run.line('p0').score);
    }
    expect(scores).toEqual([2, 4, 8, 10, 12, 12, 13]);
    const [late] = await run.pass(5000);
    run.now = 60_001;
    run.end(late, late.players.indexOf('p0'));
    await run.pass();
    expect([run.tournament.status, run.line('p0').score, run.line('p1').score]).toEqual(['finished', 13, 4]);
  });

  test('pairs winners with winners, and never the last opponent while another is free', async () => {
    const run = hold({ format: 'arena', minutes: 60 }, 8);
    const first = await run.pass();
    for (const game of first) run.end(game, 0);
    let last = await run.pass(5000);
    for (const { players } of last) expect(run.line(players[0]).score).toBe(run.line(players[1]).score);
    for (let wave = 0; wave < 30; wave++) {
      for (const game of last) run.end(game, wave % 3 === 0 ? 'draw' : game.number % 2);
      const next = await run.pass(5000);
      expect(next).toHaveLength(4);
      expect(meetings(next).filter((pair) => meetings(last).includes(pair))).toEqual([]);
      last = next;
    }
  });

  test('lets two who have just met wait a little for others, and passes over a lost connection', async () => {
    const run = hold({ format: 'arena', minutes: 60 }, 4);
    const [game] = await run.pass();
    run.end(game, 0);
    expect(await run.pass(9000)).toEqual([]);
    run.away.add(game.players[0]);
    expect(await run.pass(5000)).toEqual([]);
    run.away.clear();
    expect((await run.pass()).map(({ players }) => players)).toEqual([game.players.toReversed()]);
  });
});

test('a drawn knockout game is replayed twice with sides swapped, and then goes by time', async () => {
  const run = hold({ format: 'knockout' }, 2);
  const firsts = [];
  for (let game; ([game] = await run.pass(5000)) && game;) {
    firsts.push(game.players[0]);
    run.end(game, 'draw', { quicker: 1 });
  }
  const [a, b] = firsts;
  expect(firsts).toEqual([a, b, a]);
  expect([run.tournament.status, run.line(b).rank, run.line(a).rank]).toEqual(['finished', 1, 2]);
});

test('a round waits a minute when nearly everyone is paused, and ten seconds once they are back', async () => {
  const run = hold({ format: 'swiss', rounds: 3 }, 4);
  for (const game of await run.pass()) run.end(game, 'none', { isForfeit: true }, game.players);
  await run.pass(59_000);
  expect(run.tournament).toMatchObject({ status: 'running', round: 1 });
  for (const id of run.tournament.entrants.keys()) run.enter(id);
  expect(await run.pass()).toHaveLength(2);
});

test('after an outage, the first two to return do not win a round robin by walkovers', async () => {
  const run = hold({ format: 'roundRobin' }, 8);
  const games = await run.pass();
  for (const game of games) run.end(game, 'none', { isForfeit: true }, game.players);
  for (const id of games[0].players) run.enter(id);
  await run.pass(59_000);
  expect(run.tournament.round).toBe(1);
  await run.pass(1000);
  expect(run.tournament).toMatchObject({ status: 'running', round: 2 });
});

test('a Swiss that cannot be paired without those who take a break waits a minute for them', async () => {
  const run = hold({ format: 'swiss', rounds: 3 }, 4);
  const games = await run.pass();
  for (const game of games) run.end(game, 0);
  for (const id of games[0].players) run.apply(pauseOrLeave(run.tournament, id, 'paused'));
  expect(await run.pass(59_000)).toEqual([]);
  for (const id of games[0].players) run.enter(id);
  expect(await run.pass()).toHaveLength(2);
});

test('two who both miss a knockout game have a minute to come back to it', async () => {
  const run = hold({ format: 'knockout' }, 4);
  const [first, second] = await run.pass();
  for (const game of [first, second]) run.end(game, 'none', { isForfeit: true }, game.players);
  for (const id of first.players) run.enter(id);
  expect(await run.pass(5000)).toMatchObject([{ table: first.table }]);
  expect(second.players.map((id) => run.line(id).isOut)).toEqual([undefined, undefined]);
  await run.pass(55_000);
  expect(second.players.map((id) => run.line(id).isOut)).toEqual([true, true]);
});

test.each([5, 6, 7, 8])('a Swiss of %i plays every round that it has opponents for', async (size) => {
  const rounds = size % 2 === 0 ? size - 1 : size;
  for (let seed = 0; seed < 40; seed++)
    expect((await playOut({ format: 'swiss', rounds }, size, seed, true)).round).toBe(rounds);
});

test.each([
  [5, 5],
  [6, 5],
  [8, 5],
  [9, 9],
  [11, 11],
  [16, 9],
  [40, 9],
])(
  'a Swiss of %i plays all %i rounds, with no side three times running before the last',
  async (size, rounds) => {
    for (let seed = 0; seed < 15; seed++) {
      const { round, entrants } = await playOut({ format: 'swiss', rounds }, size, seed, true);
      expect(round).toBe(rounds);
      for (const { id, games } of entrants.values()) {
        const played = games.filter((game) => !isBye(game) && game.round < rounds);
        expect(played.map(({ players }) => players.indexOf(id)).join('')).not.toMatch(/000|111/);
      }
    }
  },
);

test('a bye counts in the tie-break as a win against one’s own score', async () => {
  const run = hold({ format: 'swiss', rounds: 2 }, 3);
  const [first] = await run.pass();
  const rested = run.tournament.games.find(isBye).players[0];
  run.end(first, 0);
  const [second] = await run.pass(10_000);
  run.end(second, second.players.indexOf(rested));
  // The tie-break is two for the bye, and one for the beaten opponent's single point.
  expect(run.line(rested)).toMatchObject({ score: 2, tieBreak: 3 });
});

test('a Swiss that cannot be paired says so while it waits, and after it has ended', async () => {
  const run = hold({ format: 'swiss', rounds: 3 }, 4);
  const games = await run.pass();
  for (const game of games) run.end(game, 0);
  for (const id of games[0].players) run.apply(pauseOrLeave(run.tournament, id, 'paused'));
  await run.pass(10_000);
  expect(run.tournament).toMatchObject({ status: 'running', isStalled: true });
  await run.pass(50_000);
  expect(run.tournament).toMatchObject({ status: 'finished', isStalled: true, round: 1 });
});

describe('two of whom one has blocked the other', () => {
  const BLOCKED = [
    ['p0', 'p1'],
    ['p2', 'p3'],
  ];
  const meetingsOfBlocked = ({ games }) =>
    games.filter(({ players }) => BLOCKED.some((pair) => pair.every((id) => players.includes(id))));

  test.each([
    [{ format: 'arena', minutes: 2 }, 2],
    [{ format: 'arena', minutes: 2 }, 5],
    [{ format: 'swiss', rounds: 2 }, 4],
    [{ format: 'swiss', rounds: 4 }, 6],
    [{ format: 'swiss', rounds: 5 }, 9],
  ])('never meet in %j among %i', async (plan, size) => {
    for (let seed = 0; seed < 20; seed++) {
      const held = await playOut(plan, size, seed, true, BLOCKED);
      expect(meetingsOfBlocked(held)).toEqual([]);
      if (plan.rounds) expect(held.round).toBe(plan.rounds);
      else expect(held.games.length > 0).toBe(size > 2);
    }
  });

  test.each([4, 5, 8, 13])('meet only in the final of a knockout of %i', async (size) => {
    for (let seed = 0; seed < 20; seed++) {
      const held = await playOut({ format: 'knockout' }, size, seed, true, BLOCKED);
      for (const { round } of meetingsOfBlocked(held)) expect(round).toBe(held.round);
    }
  });
});

describe('a knockout gives no first place', () => {
  const placesIn = ({ entrants }) => [...entrants.values()].map(({ place }) => place).sort((a, b) => a - b);

  test('when its host ends it early', async () => {
    const run = hold({ format: 'knockout' }, 8);
    for (const game of await run.pass()) run.end(game, 0);
    run.apply(endEarly(run.tournament, run.now));
    await run.pass();
    expect(placesIn(run.tournament)).toEqual([3, 3, 3, 3, 5, 5, 5, 5]);
    expect(standingsOf(run.tournament).map(({ rank }) => rank)).toEqual([3, 3, 3, 3, 5, 5, 5, 5]);
  });

  test('when neither finalist comes', async () => {
    const run = hold({ format: 'knockout' }, 2);
    const [final] = await run.pass();
    run.end(final, 'none', { isForfeit: true }, final.players);
    await run.pass(60_000);
    expect([run.tournament.status, placesIn(run.tournament)]).toEqual(['finished', [2, 2]]);
  });
});
