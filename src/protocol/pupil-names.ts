// This file reads a class list as a teacher pastes it: from a spreadsheet, a document or a chat message.
import { foldName } from './fold-name';
import { cleanName, lowerAccentStacks, unfoldedLength } from './text';

export const LONGEST_PUPIL_NAME = 100;

/** Headings are compared once they are folded, so ة is written ه here, and أ is ا. */
const WHOLE_NAME =
  /^((full|(student|pupil|learner|child)s?( s)?)( full)? ?)?names?( of (the )?(student|pupil)s?)?$|^(student|pupil)s?$|^(الاسم|الاسماء)( (الكامل|الثلاثي|الرباعي|كاملا))?$|^(اسم |اسماء )?(الطالب|الطالبه|التلميذ|التلميذه|الطلاب|الطالبات|التلاميذ)( (ه|الكامل|الثلاثي|الرباعي))?$/;
const FIRST_NAME = /^(student )?(first|given|fore) ?names?$|^first$|^الاسم (الاول|الشخصي)$/;
const MIDDLE_NAME = /^(middle|father s) ?name$|^(اسم )?(الاب|الجد)$/;
const LAST_NAME =
  /^(student )?(last|family|sur) ?names?$|^last$|^(اسم )?العايله$|^اللقب$|^النسب$|^الكنيه$|^الاسم (الاخير|العايلي)$/;
const NAME_HEADINGS = [FIRST_NAME, WHOLE_NAME, MIDDLE_NAME, LAST_NAME];

/** In a list with no headings, a cell like this is something else about the pupil: a number, an address or a sex. */
const NOT_A_NAME = /[\d@]|^(.|male|female|boy|girl|ذكر|انثي|انثى)$/u;
const LIST_MARK =
  /^(?:[#([]?\p{Nd}{1,3}(?:\s*[.)\]:/\p{Pd}ـ٫،]+|\s)|[\p{Pd}\p{So}\uf0b7\uf0a7•◦‣·*+>]+)\s*(?=.*\p{L})/u;
const MOST_TITLES = 10;
const SEPARATORS = ['\t', ';', '؛', '|', ',', '،'];

function tidy(cell: string): string {
  const visible = cleanName(cell.replace(/(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}|\p{Cs}/gu, ''));
  return lowerAccentStacks(visible)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/["“”„«»]/g, '')
    .trim()
    .replace(/^['‘](.*)['’]$/, '$1');
}

/** A spreadsheet puts a cell in quotes if it holds a separator or a line break. */
function rowsOf(text: string): string[][] {
  const unbroken = text.replace(/(?<=^|[\t,;])"[^"]*"(?=$|[\t,;])/gm, (cell) =>
    cell.replace(/[\s,،;؛|]/g, ' '),
  );
  const lines = unbroken.split(/[\n\r\v\u2028\u2029]/).filter((line) => !line.startsWith('```'));
  const linesWith = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const [separator] = SEPARATORS.toSorted((a, b) => linesWith(b) - linesWith(a));
  return lines.map((line) => line.split(separator!).map(tidy));
}

function headingOf(cell: string): number {
  const words = foldName(cell)
    .replace(/[^\p{L}]+/gu, ' ')
    .replace('ئ', 'ي')
    .trim();
  return /\p{Nd}/u.test(cell) ? -1 : NAME_HEADINGS.findIndex((heading) => heading.test(words));
}

/** Returns the columns that a row of headings gives to names, in the order in which a name is said. */
function nameColumnsOf(row: string[]): number[] {
  const kinds = row.map(headingOf);
  const hasParts = [FIRST_NAME, LAST_NAME].every((part) => kinds.includes(NAME_HEADINGS.indexOf(part)));
  return NAME_HEADINGS.flatMap((heading, kind) => {
    const columns = kinds.flatMap((each, column) => (each === kind ? [column] : []));
    if (heading !== WHOLE_NAME) return columns;
    return hasParts ? [] : columns.slice(0, 1);
  });
}

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const withoutMark = (cell: string): string => tidy(cell.replace(LIST_MARK, ''));
const nameFrom = (cells: string[]): string => tidy(cells.join(' ').replace(/[,،;؛]/g, ' '));

function nameInRow(row: string[]): string {
  const cells = row.map(withoutMark).filter(hasLetters);
  const parts = cells.filter((cell) => !NOT_A_NAME.test(foldName(cell)));
  return nameFrom(parts.length > 0 ? parts : cells.slice(0, 1));
}

const widthOf = (row: string[]): number => row.filter(Boolean).length;

/** A list's title has a colon, or is the only line that has no number or bullet. */
function isTitle(row: string[], at: number, rows: string[][]): boolean {
  const isMarked = (cells: string[]): boolean => LIST_MARK.test(cells.join(' ').trim());
  if (row.join('').endsWith(':') || /^#.*:/.test(row[0]!)) return true;
  return at === 0 && rows.length > 2 && !isMarked(row) && rows.slice(1).every(isMarked);
}

/** Only titles stand above a table's headings. Lower down, a word such as الطالب or Last is a family name. */
function isHeadings(row: string[], at: number, rows: string[][]): boolean {
  if (widthOf(row) < 2 || nameColumnsOf(row).length === 0) return false;
  return rows.slice(0, at).every((above) => widthOf(above) < widthOf(row) || above.join('').includes(':'));
}

const isLoneHeading = (row: string[]): boolean =>
  widthOf(row) === 1 && nameColumnsOf(row).length > 0 && !/^(first|last)$/i.test(row.join(''));

function namesInTable([headings, ...rows]: string[][]): string[] {
  const columns = nameColumnsOf(headings!);
  return rows
    .filter((row) => row.join() !== headings!.join())
    .map((row) => nameFrom(columns.map((column) => withoutMark(row[column] ?? ''))));
}

/** Each line is one pupil, except that a single line may list several. Namesakes are all kept. */
export function readPupilNames(pasted: string | readonly string[]): string[] {
  const text = (typeof pasted === 'string' ? pasted : pasted.join('\n')).replaceAll('\ufeff', '');
  const rows = rowsOf(text).filter((row) => row.some(hasLetters));
  const headingsAt = rows.slice(0, MOST_TITLES + 1).findIndex(isHeadings);
  if (headingsAt >= 0) return namesInTable(rows.slice(headingsAt)).filter(hasLetters);

  const isListInALine = typeof pasted === 'string' && rows.length === 1 && !text.includes('\t');
  return (isListInALine ? rows[0]!.map((cell) => [cell]) : rows)
    .filter((row) => !isLoneHeading(row))
    .filter((...row) => !isTitle(...row))
    .map(nameInRow)
    .filter(hasLetters);
}

export const isTooLongForACard = (name: string): boolean => unfoldedLength(name) > LONGEST_PUPIL_NAME;

/** A first name such as عبد الله or Abu Bakr is two words. */
const FIRST_WORDS = /^(?:(?:عبد|[أا]بو|[أا]م|abd(?:[eu]l)?|abu) \S+|\S+(?: (?:الدين|الله)(?= |$))?)/iu;

export function splitPupilName(name: string): { firstName: string; lastName: string } {
  const firstName = FIRST_WORDS.exec(name)?.[0] ?? name;
  return { firstName, lastName: name.slice(firstName.length).trim() };
}
