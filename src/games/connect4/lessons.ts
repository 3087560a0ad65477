// The text of these lessons is in the `learn` strings, and lessons.test.ts checks what that text claims.
import type { Coordinates } from '../game';
import { cellAt } from '../grid';
import { LINES } from './rules';
import type { Connect4Board } from './rules';

export interface Exercise {
  /** Each digit is a column that has been played so far. */
  from: string;
  /**
   * The learner's right moves alternate with the replies. Only the last step may have more than one right
   * move.
   */
  line: readonly string[];
  /**
   * If this is set, a move is right if it does not lose within this many moves. Otherwise only the soonest
   * wins are right.
   */
  survives?: number;
}

export const LESSONS = {
  centre: [
    { from: '', line: ['3'] },
    { from: '33', line: ['3'] },
  ],
  'win-or-block': [
    { from: '1124432213', line: ['1'], survives: 1 },
    { from: '010101', line: ['0'] },
  ],
  'open-three': [
    { from: '3322', line: ['14'] },
    { from: '332', line: ['14'], survives: 2 },
  ],
  'under-a-threat': [
    { from: '4142112', line: ['012456'], survives: 1 },
    { from: '3112253', line: ['12356'], survives: 1 },
  ],
  'stacked-threats': [
    { from: '5452444314', line: ['2', '3', '3'] },
    { from: '3521552255', line: ['3', '3', '4', '4', '4'] },
  ],
  'odd-and-even': [
    { from: '143451151544113463023554665330606006', line: ['0', '2', '2'] },
    { from: '2315355135155233230241210010200644', line: ['6', '6', '6', '6', '6', '4', '4'] },
    { from: '31321323314412432441656241000666620', line: ['5', '5', '5', '5', '5', '0', '0'] },
  ],
} as const satisfies Record<string, readonly Exercise[]>;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

/** Progress names each exercise as `lesson:number`. */
export const exercisesOf = (name: LessonName): string[] =>
  LESSONS[name].map((_, number) => `${name}:${number}`);

/** A lesson's name alone stands for the whole of it. */
export const lessonsFinished = (solved: readonly string[]): LessonName[] =>
  LESSON_NAMES.filter(
    (name) => solved.includes(name) || exercisesOf(name).every((each) => solved.includes(each)),
  );

export const columnsIn = (text: string): number[] => [...text].map(Number);

/** Returns the empty cells that would complete a four of this colour, whether or not they can be played yet. */
export function threatsOf(board: Connect4Board, color: string): Coordinates[] {
  const cells = LINES.flatMap((line) => {
    const rest = line.filter((cell) => cellAt(board, cell) !== color);
    return rest.length === 1 && cellAt(board, rest[0]!) === null ? rest : [];
  });
  return [...new Map(cells.map((cell) => [cell.join(), cell])).values()];
}
