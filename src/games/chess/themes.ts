// This file names the tactic that a line of moves shows. A shape on the board is never enough: the line has to win
// material by it, and keep that material, or end in mate.
import { fromOf, nameOf, ownerOf, toOf } from './fen';
import type { Board } from './fen';
import {
  bearingOn,
  boardsOf,
  exchangeOn,
  isMate,
  kindOn,
  linesFrom,
  settle,
  takenBy,
  worthOn,
} from './material';
import { SQUARES, isInCheck, kingOf } from './movement';
import type { Theme } from './theme-names';

export { THEMES } from './theme-names';
export type { Theme } from './theme-names';

/** The kind is a lower-case letter, and the square is a name such as `e4`. */
export interface PieceOn {
  kind: string;
  square: string;
}

export interface Tactic {
  theme: Theme;
  /** This is the index in the line of the move that takes, forks, pins, skewers, uncovers or mates. */
  at: number;
  /** This piece attacks. It and the targets are named where they stand after that move. */
  by: PieceOn;
  /** A fork's targets come dearest first. In a pin or a skewer, the piece in front comes first. */
  targets: PieceOn[];
  /** This kind of piece is won. A mate has none. */
  won?: string;
  /** This is what the line wins in all, in pawns. It is 0 for a mate. */
  gain: number;
  /** This many half-moves of the line show it. */
  length: number;
}

/** A tactic must win this much, which is a rook for a bishop, or a knight for a pawn. */
export const LEAST_GAIN = 2;
/** A tactic may come after up to two forcing moves and their answers. */
const KEY_MOVES = [0, 2, 4];
/** It must pay within this many half-moves. */
const PAYS_WITHIN = 4;

/** This is one move of a line, with the boards around it and the moves that follow. */
interface Moment {
  before: Board;
  after: Board;
  /** The rest of the line begins with this move. */
  rest: readonly string[];
  /** The move ends on this square. */
  to: number;
}

/** `paysAt` counts the half-moves from the moment to the capture of the piece on `won`. */
interface Shape {
  by: number;
  targets: number[];
  won: number;
  paysAt: number;
}

const isEnemy = ({ before, after }: Moment, square: number | undefined): square is number =>
  square !== undefined && ownerOf(after.squares[square]!) === 1 - before.turn;

const isDefended = (board: Board, square: number): boolean =>
  bearingOn(board, square, ownerOf(board.squares[square]!)!).length > 0;

/** An attack is a threat if its target is no pawn, and is dearer than the attacker or has no defender. */
const isThreat = ({ after }: Moment, by: number, target: number): boolean =>
  kindOn(after, target) !== 'p' &&
  (worthOn(after, target) > worthOn(after, by) || !isDefended(after, target));

const threatsOf = (moment: Moment, by: number): number[] =>
  linesFrom(moment.after, by).flatMap(([first]) =>
    isEnemy(moment, first) && isThreat(moment, by, first) ? first : [],
  );

/** Follows an enemy piece through the next moves, and tells when, where and from where it is taken. */
function captureOf(
  { rest }: Moment,
  square: number,
): { paysAt: number; on: number; from: number } | undefined {
  let on = square;
  for (let at = 1; at <= PAYS_WITHIN && at < rest.length; at++) {
    if (at % 2 === 1 && fromOf(rest[at]!) === on) on = toOf(rest[at]!);
    if (at % 2 === 0 && toOf(rest[at]!) === on) return { paysAt: at, on, from: fromOf(rest[at]!) };
  }
  return undefined;
}

/** Finds a target that the attacker goes on to take where it stands, or that is lost by taking the attacker. */
function wonBy(moment: Moment, by: number, targets: number[]): Pick<Shape, 'won' | 'paysAt'> | undefined {
  for (const won of targets) {
    const capture = captureOf(moment, won);
    if (capture && (capture.on === by || (capture.on === won && capture.from === by)))
      return { won, paysAt: capture.paysAt };
  }
  return undefined;
}

/** Lists each two enemy pieces that stand one behind the other, on a line of one of the mover's pieces. */
const pairsIn = (moment: Moment): { by: number; front: number; behind: number }[] =>
  SQUARES.filter((by) => ownerOf(moment.after.squares[by]!) === moment.before.turn).flatMap((by) =>
    linesFrom(moment.after, by).flatMap(([front, behind]) =>
      isEnemy(moment, front) && isEnemy(moment, behind) ? { by, front, behind } : [],
    ),
  );

const pinsIn = (moment: Moment): ReturnType<typeof pairsIn> =>
  pairsIn(moment).filter(
    ({ by, front, behind }) =>
      worthOn(moment.after, behind) > worthOn(moment.after, front) &&
      (worthOn(moment.after, behind) > worthOn(moment.after, by) || !isDefended(moment.after, behind)),
  );

function fork(moment: Moment): Shape | undefined {
  const { after, to } = moment;
  const targets = threatsOf(moment, to).sort((a, b) => worthOn(after, b) - worthOn(after, a));
  const win = targets.length > 1 && wonBy(moment, to, targets);
  if (!win) return undefined;
  // A sentence names two targets, so the one that falls must be among them.
  const named = [targets[0]!, win.won === targets[0] ? targets[1]! : win.won];
  return { by: to, targets: [...new Set([...named, ...targets])], ...win };
}

function skewer(moment: Moment): Shape | undefined {
  const { after, to, rest } = moment;
  for (const { by, front, behind } of pairsIn(moment)) {
    const stepsAside = rest[1] !== undefined && fromOf(rest[1]) === front;
    if (by !== to || !stepsAside || worthOn(after, front) < worthOn(after, behind)) continue;
    const win = wonBy(moment, by, [behind]);
    if (win) return { by, targets: [front, behind], ...win };
  }
  return undefined;
}

/** The move makes a pin, or attacks a pinned piece, and one of the two pieces falls. */
function pin(moment: Moment): Shape | undefined {
  const { after, to } = moment;
  for (const { by, front, behind } of pinsIn(moment)) {
    if (by !== to && !linesFrom(after, to).some(([first]) => first === front)) continue;
    const capture = captureOf(moment, front);
    const staysPinned = capture && (capture.on === front || capture.on === by);
    const win = staysPinned ? { won: front, paysAt: capture.paysAt } : wonBy(moment, by, [behind]);
    if (win) return { by, targets: [front, behind], ...win };
  }
  return undefined;
}

/** The move takes a piece whose only defenders are pinned. */
function pinnedDefender(moment: Moment): Shape | undefined {
  const { before, after, to } = moment;
  const defenders = isCapture(moment) ? bearingOn(after, to, after.turn) : [];
  const pins = pinsIn(moment).filter(({ by, front }) => by !== to && defenders.includes(front));
  const isPinned = (defender: number): boolean => pins.some(({ front }) => front === defender);
  if (!pins[0] || !defenders.every(isPinned) || worthOn(before, to) > worthOn(after, to)) return undefined;
  const { by, front, behind } = pins[0];
  return { by, targets: [front, behind], won: to, paysAt: 0 };
}

/** The move uncovers a threat. Either that target falls, or the piece that moved wins something meanwhile. */
function discovered(moment: Moment): Shape | undefined {
  const { before, after, to, rest } = moment;
  const from = fromOf(rest[0]!);
  for (const by of bearingOn(before, from, before.turn)) {
    const target = linesFrom(before, by).find(([first]) => first === from)![1];
    if (kindOn(after, by) !== kindOn(before, by) || target === undefined || target === to) continue;
    if (!threatsOf(moment, by).includes(target)) continue;
    const takesDefended = isCapture(moment) && kindOn(before, to) !== 'p' && isDefended(before, to);
    const win =
      wonBy(moment, by, [target]) ??
      wonBy(moment, to, threatsOf(moment, to)) ??
      (takesDefended && kindOn(after, target) === 'k' ? { won: to, paysAt: 0 } : undefined);
    if (win) return { by, targets: [target], ...win };
  }
  return undefined;
}

const isCapture = ({ before, to }: Moment): boolean => worthOn(before, to) > 0;

/** The move takes something that has too few defenders, or that is worth more than what takes it. */
function hanging(moment: Moment): Shape | undefined {
  const { before, to } = moment;
  return isCapture(moment) && exchangeOn(before, to) > 0
    ? { by: to, targets: [to], won: to, paysAt: 0 }
    : undefined;
}

const pieceOn = (board: Board, square: number): PieceOn => ({
  kind: kindOn(board, square),
  square: nameOf(square),
});

/** A rook or queen mates from a distance along the back rank, where the king's own pieces shut it in. */
function backRank(end: Board, line: readonly string[]): Tactic | undefined {
  const [king, by] = [kingOf(end.squares, end.turn), toOf(line.at(-1)!)];
  const [home, ahead] = end.turn === 0 ? [7, 6] : [0, 1];
  const isAlongRank = king >> 3 === home && by >> 3 === home && Math.abs(by - king) > 1;
  if (!isAlongRank || !/[rq]/.test(kindOn(end, by)) || !bearingOn(end, king, 1 - end.turn).includes(by))
    return undefined;
  const exits = SQUARES.filter((square) => square >> 3 === ahead && Math.abs((square % 8) - (king % 8)) <= 1);
  if (exits.filter((square) => ownerOf(end.squares[square]!) !== end.turn).length > 1) return undefined;
  const { length } = line;
  return {
    theme: 'backRank',
    at: length - 1,
    by: pieceOn(end, by),
    targets: [pieceOn(end, king)],
    gain: 0,
    length,
  };
}

const FINDERS: [Theme, (moment: Moment) => Shape | undefined][] = [
  ['discovered', discovered],
  ['fork', fork],
  ['skewer', skewer],
  ['pin', pin],
  ['pin', pinnedDefender],
];

/**
 * Names what the side to move achieves in a line of legal moves, if it is one of the themes. `owed` is the material
 * that the other side has just taken, so that taking it back is no gain. Only `hanging` may win as little as a pawn.
 */
export function themeOf(start: Board, line: readonly string[], owed = 0): Tactic | undefined {
  const boards = boardsOf(start, line);
  const isMating = line.length > 0 && isMate(boards.at(-1)!);
  if (isMating && line.length % 2 === 0) return undefined;
  const mate = isMating ? backRank(boards.at(-1)!, line) : undefined;
  if (mate) return mate;

  function tacticAt(
    at: number,
    theme: Theme,
    find: (moment: Moment) => Shape | undefined,
  ): Tactic | undefined {
    const [before, after, rest] = [boards[at]!, boards[at + 1]!, line.slice(at)];
    const shape = find({ before, after, rest, to: toOf(rest[0]!) });
    if (!shape) return undefined;
    const { gain, length } = settle(start, line, at + shape.paysAt + 1);
    const boardOfWon = shape.paysAt === 0 ? before : after;
    const won = kindOn(boardOfWon, shape.won);
    const least = theme === 'hanging' && won === 'p' ? 1 : LEAST_GAIN;
    // What the move itself takes is no gain of a fork, a pin or a skewer that pays later.
    const isAside = shape.paysAt > 0 && theme !== 'discovered';
    const ownGain = settle(before, rest, shape.paysAt + 1).gain - (isAside ? takenBy(before, rest[0]!) : 0);
    if (Math.min(gain - owed, ownGain) < least || (theme !== 'hanging' && won === 'p')) return undefined;
    // A pawn does not explain a line that wins much more.
    if (won === 'p' && gain - owed > LEAST_GAIN) return undefined;
    const targets = shape.targets.map((square) => pieceOn(theme === 'hanging' ? before : after, square));
    return { theme, at, by: pieceOn(after, shape.by), targets, won, gain: gain - owed, length };
  }

  if (line.length === 0) return undefined;
  const taken = tacticAt(0, 'hanging', hanging);
  const first = toOf(line[0]!);
  // A piece that has no defender, or that is dearer than its taker, needs no tactic to win it.
  if (
    taken &&
    taken.won !== 'p' &&
    (!isDefended(start, first) || worthOn(boards[1]!, first) < worthOn(start, first))
  )
    return taken;
  for (const at of KEY_MOVES.filter((each) => each < line.length)) {
    if (at > 0 && takenBy(boards[at - 2]!, line[at - 2]!) === 0 && !isInCheck(boards[at - 1]!)) break;
    for (const [theme, find] of FINDERS) {
      const tactic = tacticAt(at, theme, find);
      if (tactic) return tactic;
    }
  }
  return taken;
}
