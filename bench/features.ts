// Every feature through each interface, on a usual site and on one ten times its size. `features=replays,admin` runs
// only those rows. In that list, `steps` gives each step a line, and `PostgreSQL` changes the database.
import { chromium } from '@playwright/test';
import type { Browser } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { calls } from '../src/protocol/http';
import { events } from '../src/protocol/socket';
import { dorak } from '../src/server/testing/process';
import { DATABASES, withNewDatabase } from './databases';
import { ROWS } from './features/rows';
import { ROUTES } from './features/routes';
import { USUAL } from './features/inputs';
import type { Sizes } from './features/inputs';
import { Visit } from './features/visit';
import type { Step } from './features/visit';

const SCALES = [1, 10];
const INTERFACES = ['HTTP', 'socket', 'page', 'command'];
const MOST_STALL = 20;

type Taken = Step & { row: string; scale: number };

async function measure(database: string, rows: string[], scale: number): Promise<Taken[]> {
  const sizes = Object.fromEntries(
    Object.entries(USUAL).map(([name, size]) => [name, size * scale]),
  ) as Sizes;
  let browser: Promise<Browser> | undefined;
  return withNewDatabase(database, async (env) => {
    const visit = await Visit.begin(
      env,
      sizes,
      () => (browser ??= chromium.launch({ executablePath: findChromium() })),
    );
    const taken: Taken[] = [];
    for (const row of rows) {
      await ROWS[row]!(visit).catch((error: Error) => {
        console.error(`${row} stopped early: ${error.message}`);
        process.exitCode = 1;
      });
      await visit.leavePages();
      taken.push(...visit.steps.splice(0).map((step) => ({ ...step, row, scale })));
    }
    await visit.end();
    await (await browser)?.close();
    return taken;
  });
}

/** A cell has the slowest step's milliseconds and the longest stall, at each size. */
function cellOf(steps: Taken[]): string {
  const sizes = SCALES.map((scale) => {
    const own = steps.filter((step) => step.scale === scale);
    const most = (key: 'ms' | 'stall'): number => Math.round(Math.max(0, ...own.map((step) => step[key])));
    return `${most('ms')} (${most('stall')})`;
  });
  return sizes.join(' → ');
}

function tableOf(steps: Taken[], labelOf: (step: Taken) => string): object {
  const table: Record<string, Record<string, string>> = {};
  for (const label of new Set(steps.map(labelOf)))
    for (const via of INTERFACES) {
      const own = steps.filter((step) => step.via === via && labelOf(step) === label);
      if (own.length > 0) (table[label] ??= {})[via] = cellOf(own);
    }
  return table;
}

async function everythingOnOffer(): Promise<Record<Step['via'], string[]>> {
  const help = (await dorak({}, '--help')).output.split('Commands:')[1]!;
  return {
    HTTP: Object.keys(calls),
    socket: Object.keys(events),
    page: [...new Set(ROUTES.map(({ name }) => name))],
    command: help.match(/(?<=^ {2})(?!help|serve)[\w-]+/gm)!,
  };
}

export default async function features(argument = ''): Promise<void> {
  const words = argument.split(',').filter(Boolean);
  const database = words.find((word) => DATABASES.includes(word)) ?? 'SQLite';
  const asked = words.filter((word) => word !== database && word !== 'steps');
  const unknown = asked.find((word) => !(word in ROWS));
  if (unknown)
    throw new Error(`There is no row named ${unknown}. Choose from: ${Object.keys(ROWS).join(', ')}.`);
  const rows = Object.keys(ROWS).filter((row) => asked.length === 0 || asked.includes(row));

  const steps: Taken[] = [];
  for (const scale of SCALES) steps.push(...(await measure(database, rows, scale)));
  console.table(
    tableOf(steps, ({ row, name }) => (words.includes('steps') ? `${row}, ${name}` : row)),
    INTERFACES,
  );
  const [busiest] = steps.toSorted((a, b) => (b.task ?? 0) - (a.task ?? 0));
  if (busiest?.task)
    console.log(`The longest task in a page was ${busiest.task} ms: ${busiest.name}, ×${busiest.scale}.`);

  const over = steps.filter(({ stall }) => stall > MOST_STALL).sort((a, b) => b.stall - a.stall);
  console.log(`${over.length} of ${steps.length} steps stalled the server for over ${MOST_STALL} ms.`);
  for (const { row, name, scale, stall } of over)
    console.log(`  ${Math.round(stall)} ms: ${row}, ${name}, ×${scale}`);
  if (asked.length > 0) return;
  for (const [via, names] of Object.entries(await everythingOnOffer())) {
    const left = names.filter((name) => !steps.some((step) => step.via === via && step.name === name));
    console.log(
      `${via}: ${names.length - left.length} of ${names.length} timed. Left out: ${left.join(', ') || 'none'}.`,
    );
  }
}
