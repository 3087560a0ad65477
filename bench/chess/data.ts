import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export function filesIn(folder: string | undefined, part: string, ending: string): Buffer[] {
  if (!folder) throw new Error('Give the folder of the chess data after an equals sign.');
  return readdirSync(join(folder, part), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(folder, part, name)));
}

export const linesIn = (folder: string | undefined, part: string): string[] =>
  filesIn(folder, part, '.epd').flatMap((file) => file.toString().match(/\S.*/g) ?? []);
