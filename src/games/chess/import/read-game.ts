// This file plays a game's text into a tree of moves. What cannot be played is named, and kept as a comment.
import { latinDigits } from '../../digits';
import type { Seat } from '../../game';
import { MOST_TREE_MOVES, ROOT, attach, emptyTree, replyTo } from '../../move-tree';
import type { MoveTree } from '../../move-tree';
import { nagOf, readComment } from '../annotations';
import { START, readFen } from '../fen';
import type { Board } from '../fen';
import { boardAfter, movesOf } from '../movement';
import { movesMeant } from '../notation';
import type { ChessPosition } from '../rules';
import { setUp } from '../set-up';
import type { FoundGame } from './find-games';
import { noPause } from './source';
import { endOfToken, plainMove, tokensOf } from './tokens';
import type { Token } from './tokens';

const MOST_TOKENS = 12 * MOST_TREE_MOVES;
const TOKENS_BETWEEN_PAUSES = 100;
const ORDINARY_CHESS = /^(|standard|normal|chess|from position)$/i;
/** A word with a digit in it is more likely a slip in a move than the start of a remark. A dash is a null move. */
const MISTYPED_MOVE = /^(?:[\p{L}♔-♟@-]{1,4}\d{1,2}(?:=?\p{L})?[+#]?|--|[O0]-.*)$/u;
const NULL_MOVE = /^(?:--|Z0)$/;

/** Nothing can be opened if a game has one of these problems. */
export interface Unplayable {
  kind: 'variant' | 'badFen' | 'noStart';
  text: string;
}

export interface MoveProblem {
  kind: 'illegal' | 'ambiguous' | 'unreadable' | 'unclosed' | 'tooLong';
  number: number;
  side: Seat;
  text: string;
  /** This is the index of `text` in the game's movetext. */
  at: number;
  isInSideLine: boolean;
}

export interface ImportedGame {
  tags: Record<string, string>;
  start: ChessPosition;
  tree: MoveTree<string>;
  /** This is the first problem. The tree then has all that could be played. */
  problem?: MoveProblem;
}

interface Line {
  /** This is the node of the line's last move, or of the position that it starts from. */
  end: number;
  hasMoved: boolean;
  preface?: string;
  opener?: Token;
}

const plyOf = ({ moveNumber, turn }: Board): number => 2 * moveNumber + turn;
const plyNamedBy = ({ text }: Token): number => 2 * parseInt(text) + Number(/\.\.|…/.test(text));
const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(' ');

class MoveReader {
  readonly tree = emptyTree<string>();
  problem?: MoveProblem;
  result?: string;
  private readonly boards: Board[];
  /** These are the lines that are open, from the main line inwards. */
  private readonly lines: Line[] = [{ end: ROOT, hasMoved: false }];
  private index = 0;

  constructor(
    start: Board,
    private readonly text: string,
    private readonly tokens: readonly Token[],
  ) {
    this.boards = [start];
  }

  /** Reads the next token, and returns false if there was none. */
  step(): boolean {
    const token = this.tokens[this.index];
    if (!token) return false;
    const { kind } = token;
    if (kind === 'move') this.play(token);
    else if (kind === 'word') this.readWords(token);
    else if (kind === 'comment' || kind === 'remark') this.readComment(token);
    else if (kind === 'nag') this.annotate(nagOf(token.text)!);
    else if (kind === 'open') this.open(token);
    else if (kind === 'close' && this.lines.length > 1) this.close();
    else if (kind === 'result' && this.lines.length === 1) this.result = token.text;
    this.index++;
    return true;
  }

  /** `rest` is the first token that was too far into the game to be read. */
  finish(rest?: Token): void {
    if (rest) this.report('tooLong', rest);
    while (this.lines.length > 1) {
      const { opener, hasMoved } = this.line;
      this.close();
      if (hasMoved) this.report('unclosed', opener!, this.tree[this.line.end]!.parent);
    }
  }

  private get line(): Line {
    return this.lines.at(-1)!;
  }

  private meaningsOf({ text }: Token): string[] {
    const board = this.boards[this.line.end]!;
    return movesMeant(board, movesOf(board), plainMove(text));
  }

  private play(token: Token): void {
    const { line, tree, boards } = this;
    if (boards.length > MOST_TREE_MOVES) return this.giveUpLine('tooLong', token);
    const [move, another] = this.meaningsOf(token);
    if (!move || another) return this.giveUpLine(move ? 'ambiguous' : 'illegal', token);
    const known = replyTo(tree, line.end, move);
    if (known === undefined) {
      attach(tree, line.end, move, boards.length);
      boards.push(boardAfter(boards[line.end]!, move));
    }
    line.end = known ?? boards.length - 1;
    line.hasMoved = true;
    if (line.preface) tree[line.end]!.preface = readComment(line.preface).comment;
    line.preface = undefined;
  }

  private open(opener: Token): void {
    this.lines.push({ end: this.tree[this.line.end]!.parent, hasMoved: false, opener });
  }

  private close(): void {
    const { preface } = this.lines.pop()!;
    if (preface) this.note(`(${preface})`);
  }

  private annotate(nag: number): void {
    const node = this.tree[this.line.end]!;
    if (this.line.hasMoved && !node.nags?.includes(nag)) node.nags = [...(node.nags ?? []), nag];
  }

  private note(text: string): void {
    const { line } = this;
    const node = this.tree[line.end]!;
    if (line.opener && !line.hasMoved) line.preface = joined(line.preface, text);
    else node.comment = node.comment ? `${node.comment} ${text}` : text;
  }

  private readComment(token: Token): void {
    const isClosed = token.kind === 'comment' && token.text.endsWith('}');
    if (token.kind === 'comment' && !isClosed)
      this.report('unclosed', { ...token, text: '{' }, this.tree[this.line.end]!.parent);
    this.note(this.text.slice(token.at + 1, endOfToken(token) - Number(isClosed)));
  }

  /** Words outside braces are somebody's remark, which lasts until the game clearly goes on. */
  private readWords(first: Token): void {
    const { tokens, index } = this;
    // Annotators show a threat by passing in a side line, which is no slip.
    if (this.lines.length > 1 && NULL_MOVE.test(first.text)) return this.keepRestAsComment(first);
    const ply = plyOf(this.boards[this.line.end]!);
    const isNumbered = tokens[index - 1]?.kind === 'number';
    if (isNumbered || MISTYPED_MOVE.test(first.text)) return this.giveUpLine('unreadable', first);

    const numberAt = (at: number): number | undefined =>
      tokens[at]?.kind === 'number' && tokens[at + 1]?.kind === 'move' ? plyNamedBy(tokens[at]) : undefined;
    const end = this.findInLine(
      (at) =>
        (numberAt(at) ?? 0) >= ply ||
        (tokens[at]!.kind === 'move' && (numberAt(at + 1) === ply + 1 || tokens[at + 1]?.kind === 'move')),
    );
    // If the numbers have moved on, the remark must have hidden a move.
    if ((numberAt(end) ?? 0) > ply) this.giveUpLine('unreadable', first);
    else this.keepAsComment(first, end);
  }

  /** Returns the index of the line's next token that passes the test, or of the token that ends the line. */
  private findInLine(isWanted: (at: number) => boolean): number {
    const isSideLine = this.lines.length > 1;
    let depth = 0;
    for (let at = this.index; at < this.tokens.length; at++) {
      const { kind } = this.tokens[at]!;
      if (depth === 0 && (kind === (isSideLine ? 'close' : 'result') || isWanted(at))) return at;
      if (kind === 'open') depth++;
      if (kind === 'close' && depth > 0) depth--;
    }
    return this.tokens.length;
  }

  private keepAsComment(first: Token, end: number): void {
    const last = this.tokens[end]?.at ?? endOfToken(this.tokens.at(-1)!);
    this.note(this.text.slice(first.at, last).replace(/[{}]/g, ''));
    this.index = end - 1;
  }

  private giveUpLine(kind: MoveProblem['kind'], token: Token): void {
    this.report(kind, token);
    this.keepRestAsComment(token);
  }

  private keepRestAsComment(token: Token): void {
    const previous = this.tokens[this.index - 1];
    this.keepAsComment(
      previous?.kind === 'number' ? previous : token,
      this.findInLine(() => false),
    );
  }

  private report(kind: MoveProblem['kind'], { text, at }: Token, node = this.line.end): void {
    const { moveNumber: number, turn: side } = this.boards[node]!;
    this.problem ??= { kind, number, side, text, at, isInSideLine: this.lines.length > 1 };
  }
}

function plainResult(text: string): string {
  if (text === '*') return text;
  return /[/½]/.test(text) ? '1/2-1/2' : `${text[0]}-${text.at(-1)}`;
}

export async function readGame(
  { tags: found, movetext }: FoundGame,
  pause = noPause,
): Promise<ImportedGame | Unplayable> {
  const { FEN: fen, ...tags } = Object.fromEntries(found);
  // An export writes this tag again if the start calls for it.
  delete tags.SetUp;
  if (!ORDINARY_CHESS.test(tags.Variant ?? '')) return { kind: 'variant', text: tags.Variant! };
  const start = setUp(fen || START);
  if (!start) return { kind: 'badFen', text: fen! };

  const tokens: Token[] = [];
  let count = 0;
  for (const token of tokensOf(latinDigits(movetext))) {
    if (++count % TOKENS_BETWEEN_PAUSES === 0) await pause();
    if (token && tokens.push(token) > MOST_TOKENS) break;
  }
  const [rest] = tokens.splice(MOST_TOKENS);
  const first = tokens.find(({ kind }) => kind !== 'comment');
  if (!fen && first?.kind === 'number' && plyNamedBy(first) > plyOf(readFen(START)))
    return { kind: 'noStart', text: first.text };

  const reader = new MoveReader(readFen(start.fen), movetext, tokens);
  while (reader.step()) if (++count % TOKENS_BETWEEN_PAUSES === 0) await pause();
  reader.finish(rest);
  const { tree, problem, result } = reader;
  for (const node of Object.values(tree)) if (node.comment) Object.assign(node, readComment(node.comment));
  if (result && (tags.Result ?? '*') === '*') tags.Result = plainResult(result);
  return { tags, start, tree, problem };
}
