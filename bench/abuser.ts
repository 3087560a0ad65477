// The process in which abuse.ts runs one abuse, over and over.
import { setTimeout as sleep } from 'node:timers/promises';
import { ABUSES } from './abuses';

process.on('disconnect', () => process.exit());
process.on('message', async ([name, ...args]: [string, string, string, string]) => {
  for (;;) await Promise.all([ABUSES[name]!(...args), sleep(50)]);
});
process.send?.('ready');
