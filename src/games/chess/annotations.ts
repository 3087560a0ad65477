// This file has what PGN adds to a move: numbered annotations, and the commands that programs put in comments.
import type { Notes } from '../move-tree';

/** Each annotation is shown by its first sign, and may be typed as any of them. */
const SIGNS: Record<number, readonly string[]> = {
  1: ['!'],
  2: ['?'],
  3: ['!!'],
  4: ['??'],
  5: ['!?'],
  6: ['?!'],
  7: ['□'],
  10: ['='],
  13: ['∞'],
  14: ['+=', '⩲'],
  15: ['=+', '⩱'],
  16: ['±', '+/-'],
  17: ['∓', '-/+'],
  18: ['+-'],
  19: ['-+'],
};

export const signOf = (nag: number): string => SIGNS[nag]?.[0] ?? '';

const NAGS = new Map(Object.entries(SIGNS).flatMap(([nag, signs]) => signs.map((sign) => [sign, +nag])));

export function nagOf(text: string): number | undefined {
  if (text.startsWith('$')) return Number(text.slice(1));
  const sign = text.replace('−', '-');
  return NAGS.get(sign) ?? NAGS.get(sign.replace('/', ''));
}

const MOST_SHAPES = 64;
const COMMAND = /\[%[^[\]]*\]/g;
const SHAPES_COMMAND = /\[%c[as]l [^[\]]*\]/g;

/** Parts a comment into its words and its commands, such as the time on the clock. */
export const partsOf = (comment = ''): { words: string; commands: string[] } => ({
  words: comment.replace(COMMAND, '').trim(),
  commands: comment.match(COMMAND) ?? [],
});

/** Takes the arrows and the marked squares out of a comment. A shape is a colour's letter and its squares: `Ge2e4`. */
export function readComment(text: string): Pick<Notes, 'comment' | 'shapes'> {
  const shapes = (text.match(SHAPES_COMMAND) ?? []).join().match(/[GRYB]([a-h][1-8]){1,2}/g);
  return {
    comment: text.replace(SHAPES_COMMAND, '').replace(/\s+/g, ' ').trim() || undefined,
    shapes: shapes ? [...new Set(shapes)].slice(0, MOST_SHAPES) : undefined,
  };
}

export function writeComment({ comment, shapes = [] }: Notes): string {
  const command = (name: string, length: number): string | undefined => {
    const some = shapes.filter((shape) => shape.length === length);
    return some.length > 0 ? `[%${name} ${some.join()}]` : undefined;
  };
  return [comment, command('csl', 3), command('cal', 5)].filter(Boolean).join(' ');
}
