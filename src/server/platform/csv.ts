/** Without this mark, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet runs a cell that begins like a formula, even in quotes. An apostrophe keeps it text. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const isFormula = /^[\s\p{Default_Ignorable_Code_Point}]*[=+\-@]/u.test(value.normalize('NFKC'));
  return `"${isFormula ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

export const csvOf = (lines: (string | number)[][]): string =>
  BYTE_ORDER_MARK + lines.map((line) => `${line.map(cell).join(',')}\r\n`).join('');
