// A match of عادة can be written in the `.mat` format of Jellyfish, which GNU Backgammon and others read.
import { TWO_SEATS, otherSeat } from '../game';
import type { Seat } from '../game';
import { positionsOf } from '../moves';
import { MARS } from './ending';
import { HOME, isRoll, opposite, rearmostOf, sideOf } from './position';
import type { BackgammonMove, BackgammonPosition, Play } from './position';
import { backgammon, moverBoard } from './rules';
import { afterStep } from './steps';

export interface MatRecord {
  start: BackgammonPosition;
  moves: readonly BackgammonMove[];
  /** White's name comes first. */
  names: readonly [string, string];
  /** This seat won the match. The moves do not show that if the other resigned, ran out of time or left. */
  winner?: Seat | null;
  /** These are written as comments at the top, such as `Site` and `EventDate`. */
  tags?: Readonly<Record<string, string>>;
}

/** An entry is a turn or a result, in the column of its seat. */
interface Entry {
  seat: Seat;
  text: string;
}

interface WrittenGame {
  score: BackgammonPosition['score'];
  turns: Entry[];
  result?: Entry;
}

/** GNU Backgammon keeps this many bytes of a name, and would cut a letter in half. */
const NAME_BYTES = 30;
const TAG_BYTES = 200;
const STAND_INS = ['White', 'Black'];
const MARGIN = 5;
/** The longest turn, four hits with a double, takes 31 characters. */
const COLUMN = 34;
/** The site has no doubling cube, and so none of the rules that go with one. */
const NO_CUBE = { CubeLimit: '1', Crawford: 'Off', Jacoby: 'Off' };

/** The format has only the usual game from the usual start, and a game in it needs a turn. */
export const matFormatOf = (
  { variant, seat }: BackgammonPosition,
  moves: readonly BackgammonMove[],
): 'mat' | undefined => (variant === 'standard' && seat === null && !moves.every(isRoll) ? 'mat' : undefined);

/** The format cannot escape anything, so whatever would end a field or a line becomes a space. */
function plainText(text: string, separators: RegExp, mostBytes: number): string {
  const plain = text
    .replace(/\p{Cf}/gu, '')
    .replace(separators, ' ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(mostBytes));
  return plain.slice(0, read).trimEnd();
}

/** A reader takes what follows a comma for a rating, and tells the players apart by name. */
function namesOf(given: MatRecord['names']): string[] {
  const names = given.map((name, seat) => plainText(name, /[:;,#]/g, NAME_BYTES) || STAND_INS[seat]!);
  return names[0]!.toLowerCase() === names[1]!.toLowerCase() ? STAND_INS : names;
}

/** The bar is 25 and off is 0, as in a position. A star marks a hit. */
function turnText(position: BackgammonPosition, { steps }: Play): string {
  let board = moverBoard(position);
  const written = steps.map((step) => {
    const { other } = board;
    board = afterStep(board, step);
    return `${step.join('/')}${board.other === other ? '' : '*'}`;
  });
  return [`${position.dice!.join('')}:`, ...written].join(' ');
}

const winOf = (seat: Seat, points: number, endsMatch: boolean): Entry => ({
  seat,
  text: ` Wins ${points} point${points > 1 ? 's' : ''}${endsMatch ? ' and the match' : ''}`,
});

/** Elsewhere a mars scores 3 if the loser still has a checker on the bar or in the winner's home. */
const isTripleElsewhere = ({ result, checkers }: BackgammonPosition): boolean =>
  result!.points === MARS && rearmostOf(sideOf(checkers, otherSeat(result!.winner!))) >= opposite(HOME);

function gamesOf({ start, moves, winner = null }: MatRecord): WrittenGame[] {
  const positions = positionsOf(backgammon, start, moves);
  const isMatch = start.matchTo > 1;
  const games: WrittenGame[] = [{ score: start.score, turns: [] }];
  for (const [ply, move] of moves.entries()) {
    if (isRoll(move)) continue;
    const [before, after, game] = [positions[ply]!, positions[ply + 1]!, games.at(-1)!];
    game.turns.push({ seat: before.seat!, text: turnText(before, move) });
    if (!after.result) continue;
    const isOver = backgammon.outcome(after) !== null;
    game.result = winOf(before.seat!, after.result.points, isMatch && isOver);
    if (isOver) break;
    // A reader would count 3 and play the rest at the wrong score. Without the last turn it takes the points as written.
    if (isTripleElsewhere(after)) game.turns.pop();
    games.push({ score: after.score, turns: [] });
  }
  // The format cannot give up a whole match, or a game before its first turn. Only the game in hand is given up.
  const last = games.at(-1)!;
  if (winner !== null && last.turns.length > 0) last.result ??= winOf(winner, 1, isMatch);
  return games.filter(({ turns }, at) => at === 0 || turns.length > 0);
}

const lineOf = (margin: string, [left = '', right = '']: readonly (string | undefined)[]): string =>
  `${margin.padStart(MARGIN)}${left.padEnd(COLUMN)}${right}`.trimEnd();

function linesOf({ score, turns, result }: WrittenGame, names: readonly string[]): string[] {
  const [white, black] = TWO_SEATS.map((seat) => `${names[seat]} : ${sideOf(score, seat)}`);
  const lines = [` ${white!.padEnd(MARGIN + COLUMN - 2)} ${black}`];
  const cells = [...(turns[0]?.seat === 1 ? [''] : []), ...turns.map(({ text }) => text)];
  for (let at = 0; at < cells.length; at += 2) lines.push(lineOf(`${at / 2 + 1}) `, cells.slice(at, at + 2)));
  if (result) lines.push(lineOf('', result.seat === 0 ? [result.text] : ['', result.text]));
  return lines;
}

/** A single game scores 1 or 2, so it is written as a session, which has a length of 0. */
export function writeMat(record: MatRecord): string {
  const { matchTo } = record.start;
  const names = namesOf(record.names);
  const result = typeof record.winner === 'number' && { Result: `${names[record.winner]} wins` };
  const tags = Object.entries({ ...record.tags, ...result, ...NO_CUBE }).map(
    ([name, value]) => `; [${name} "${plainText(value, /["[\]]/g, TAG_BYTES)}"]`,
  );
  const games = gamesOf(record).flatMap((game, at) => [` Game ${at + 1}`, ...linesOf(game, names), '']);
  return [...tags, '', ` ${matchTo > 1 ? matchTo : 0} point match`, '', ...games].join('\n');
}
