import { readFileSync, readdirSync } from 'node:fs';
import { createInstance } from 'i18next';

const read = (folder) =>
  Object.fromEntries(
    readdirSync(`src/locales/${folder}`).map((file) => [
      file.replace('.json', ''),
      JSON.parse(readFileSync(`src/locales/${folder}/${file}`, 'utf8')),
    ]),
  );

const i18n = createInstance();
void i18n.init({
  resources: { en: read('english'), ar: read('arabic') },
  initAsync: false,
  interpolation: { escapeValue: false },
  parseMissingKeyHandler(key) {
    throw new Error(`No such string: ${key}`);
  },
});

export const wordsIn = (language) => i18n.getFixedT(language);
