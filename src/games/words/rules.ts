import { otherSeat } from '../game';
import type { Game, Outcome, Seat } from '../game';
import { placesByScore } from '../places';
import { facts } from './facts';
import { listOf, spellingOf, spellingsIn } from './grid-words';
import type { Deal } from './grid-words';
import { fold } from './letters';
import { BESIDE, TILES, isPath, wordAlong } from './tiles';
import type { Path } from './tiles';

/** Each player has six turns. */
export const TURNS = 12;
export const TRIES = 3;

export type WordsMove = { path: Path } | { pass: true };
export const PASS: WordsMove = { pass: true };

export interface Play {
  seat: Seat;
  kind: 'word' | 'miss' | 'pass';
  /** A word has its proper spelling, and a miss is spelt as the tiles have it. */
  word: string;
}

export interface WordsPosition extends Omit<Deal, 'words'> {
  /** The grid's words are secret, so a view leaves them out. */
  words?: Deal['words'];
  owners: readonly (Seat | null)[];
  /** `turns` counts the finished turns, and `misses` counts this turn's tries that were not in the list. */
  turns: number;
  misses: number;
  plays: readonly Play[];
}

export const positionOf = (deal: Deal): WordsPosition => ({
  ...deal,
  owners: TILES.map(() => null),
  turns: 0,
  misses: 0,
  plays: [],
});

/** A room shows this blank grid while it waits for a player. */
const UNDEALT = { letters: '·'.repeat(TILES.length), words: { common: ' ', rare: ' ' } };

export const turnOf = ({ turns }: WordsPosition): Seat => (turns % 2 === 0 ? 0 : 1);

export const tilesOf = ({ owners }: Pick<WordsPosition, 'owners'>, seat: Seat): number =>
  owners.filter((owner) => owner === seat).length;

export const isGuarded = ({ owners }: Pick<WordsPosition, 'owners'>, tile: number): boolean =>
  owners[tile] !== null && BESIDE[tile]!.every((other) => owners[other] === owners[tile]);

export const wasPlayed = ({ plays }: WordsPosition, folded: string): boolean =>
  plays.some(({ kind, word }) => kind === 'word' && fold(word) === folded);

/** The second seat's last word cannot be answered, so it only frees the opponent's tiles. Without that it nearly always wins. */
export const onlyFrees = ({ turns }: WordsPosition, seat: Seat): boolean => seat === 1 && turns >= TURNS - 2;

export function ownersAfter(position: WordsPosition, path: Path, seat: Seat): WordsPosition['owners'] {
  return position.owners.map((owner, tile) => {
    if (!path.includes(tile)) return owner;
    if (owner !== otherSeat(seat)) return seat;
    return isGuarded(position, tile) ? owner : onlyFrees(position, seat) ? null : seat;
  });
}

function outcome(position: WordsPosition): Outcome | null {
  if (position.turns < TURNS) return null;
  return { places: placesByScore([tilesOf(position, 0), tilesOf(position, 1)]), cells: [] };
}

/** `spell` gives the proper spelling of what was tried, or undefined if it is no word. */
function playWith(
  position: WordsPosition,
  move: WordsMove,
  spell: (tried: string) => string | undefined,
): WordsPosition {
  const seat = turnOf(position);
  const playsWith = (kind: Play['kind'], word: string): Play[] => [...position.plays, { seat, kind, word }];
  const turnOver = { ...position, turns: position.turns + 1, misses: 0 };
  if (!('path' in move)) return { ...turnOver, plays: playsWith('pass', '') };
  const tried = wordAlong(position.letters, move.path);
  const word = spell(tried);
  if (word)
    return { ...turnOver, owners: ownersAfter(position, move.path, seat), plays: playsWith('word', word) };
  const misses = position.misses + 1;
  return { ...(misses < TRIES ? { ...position, misses } : turnOver), plays: playsWith('miss', tried) };
}

/** An Arabic grid has some 17 kB of rare words, of which a replay needs only those that were played. */
function startToKeep({ language, letters, words, plays }: WordsPosition, hasResult: boolean): WordsPosition {
  const played = new Set(plays.flatMap(({ kind, word }) => (kind === 'word' ? [word] : [])));
  const playedOf = (list: string): string => listOf(spellingsIn(list).filter((word) => played.has(word)));
  const { common, rare } = words!;
  return positionOf({
    language,
    letters,
    words: { common: hasResult ? common : playedOf(common), rare: playedOf(rare) },
  });
}

/** Any path is a legal move, whether or not it is a word, so `legalMoves` has only the pass. */
export const words: Game<WordsPosition, WordsMove> = {
  ...facts,
  startVaries: true,
  start: (_, __, options) => positionOf({ language: options?.language ?? 'en', ...UNDEALT }),
  turn: turnOf,
  legalMoves: (position) => (outcome(position) ? [] : [PASS]),

  findMove(position, wanted) {
    const { path, pass } = (wanted ?? {}) as { path?: unknown; pass?: unknown };
    if (outcome(position)) return undefined;
    if (pass === true) return path === undefined ? PASS : undefined;
    return isPath(path) && !wasPlayed(position, wordAlong(position.letters, path)) ? { path } : undefined;
  },

  play: (position, move) => playWith(position, move, (tried) => spellingOf(position.words!, tried)),
  wasAccepted: ({ plays }) => plays.at(-1)?.kind !== 'miss',
  outcome,
  startToKeep,
  view: ({ words: _, ...shown }) => shown,
  shownBy: ({ plays }) => (plays.at(-1)!.kind === 'word' ? plays.at(-1)!.word : undefined),
  playOnView: (view, move, word) => playWith(view, move, () => word as string | undefined),
  board: ({ letters, owners }) =>
    owners.map((owner, tile) => ({
      letter: letters[tile],
      owner: owner === null ? null : facts.colors[owner],
    })),
};
