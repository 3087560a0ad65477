#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { OperatorError } from './errors';
import { serve } from './serve';
import { readSettings } from './settings';

const program = new Command('dorak')
  .description('Connect 4 and XO in Arabic and English. Settings are read from the environment.')
  .version(version);

program
  .command('serve', { isDefault: true })
  .description('serve the site (the default)')
  .action(() => serve(readSettings(process.env)));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`dorak: ${error.message}`);
  process.exitCode = 1;
}
