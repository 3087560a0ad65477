#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import type { BanOptions } from './site';
import { OperatorError } from './operator-error';
import { isOutage } from './storage/database';
import { loadEnvFile } from './platform/env-file';
import { readSettings } from './platform/settings';
import type { Settings } from './platform/settings';

// Each command loads only what it needs.
const backups = () => import('./site/operations/backups');
const users = () => import('./site/operations/users');

function settings(): Settings {
  loadEnvFile();
  return readSettings(process.env);
}

const FORCE = ['--force', 'replace a database that already has accounts'] as const;
const USER = ['<user>', 'an e-mail address or a user id'] as const;

function report(what: string, counts: Record<string, number>): void {
  const rows = Object.values(counts).reduce((sum, count) => sum + count);
  console.log(`${what} and verified ${rows} rows (accounts: ${counts.users}, matches: ${counts.matches}).`);
}

const program = new Command('dorak')
  .description('Board games in Arabic and English. With no command, it serves the site.')
  .version(version)
  .addHelpText(
    'after',
    `
Settings come from the environment, then from a .env file in the current folder.
The main ones are PORT, HOST, DATA_DIR, PUBLIC_URL,
SMTP_URL, CONFIRM_EMAIL, DATABASE_URL and REDIS_URL; docs/hosting.md lists them all.`,
  );

program
  .command('serve')
  .description('serve the site')
  .action(async () => (await import('./serve')).serve(settings()));

program
  .command('backup <file>')
  .description('write everything to a new file; servers may keep running')
  .action(async (file: string) => {
    const { backUp } = await backups();
    report('Backed up', await backUp(settings(), file));
  });

program
  .command('restore <file>')
  .description('load a backup into the database; stop every server first')
  .option(...FORCE)
  .action(async (file: string, { force = false }: { force?: boolean }) => {
    const { restore } = await backups();
    report('Restored', await restore(settings(), file, force));
  });

program
  .command('copy-to-postgres')
  .description('copy the SQLite database in DATA_DIR into DATABASE_URL; stop the server first')
  .option(...FORCE)
  .action(async ({ force = false }: { force?: boolean }) => {
    const { copyToPostgres } = await backups();
    report('Copied', await copyToPostgres(settings(), force));
  });

program
  .command('admin')
  .argument(...USER)
  .description('let them use /admin')
  .option('--revoke', 'take that away')
  .action(async (user: string, { revoke = false }: { revoke?: boolean }) => {
    const { setAdmin } = await users();
    const hasSecondFactor = await setAdmin(settings(), user, !revoke);
    console.log(revoke ? 'No longer an admin.' : 'They can now open /admin.');
    if (!revoke && !hasSecondFactor) console.log('Have them turn on two-step login in their profile.');
  });

program
  .command('ban')
  .argument(...USER)
  .description('end their logins and games, keep them out, and hide their name')
  .option('--reason <text>', 'what they are told, and the log keeps')
  .option('--days <number>', 'for how long; without it, for good')
  .option('--refund', 'give their recent opponents their lost rating back')
  .action(async (user: string, options: BanOptions) => {
    const { ban } = await users();
    await ban(settings(), user, options);
    console.log('Banned.');
  });

program
  .command('unban')
  .argument(...USER)
  .description('let them back in, with their points')
  .option('--reason <text>', 'what the log keeps')
  .action(async (user: string, options: BanOptions) => {
    const { unban } = await users();
    await unban(settings(), user, options);
    console.log('Unbanned.');
  });

program
  .command('clear-second-factor')
  .argument(...USER)
  .description('end their logins, and let them log in with their password alone')
  .action(async (user: string) => {
    const { clearFactor } = await users();
    await clearFactor(settings(), user);
    console.log('Cleared.');
  });

program
  .command('log-out')
  .argument(...USER)
  .description('end their logins on every device')
  .action(async (user: string) => {
    const { logOut } = await users();
    console.log(`Logins ended: ${await logOut(settings(), user)}.`);
  });

program
  .command('reset-link')
  .argument(...USER)
  .description('print a link that sets a new password, good once for 30 minutes')
  .action(async (user: string) => {
    const { resetLink } = await users();
    console.log(await resetLink(settings(), user));
  });

program
  .command('solve')
  .description(
    'read Connect 4 games from standard input, one a line as columns 1 to 7, and print each with its score',
  )
  .action(async () => {
    const { solveLines } = await import('./site/operations/solve');
    process.exitCode = (await solveLines()) ? 0 : 1;
  });

program
  .command('uci')
  .description('be a chess engine for any program that speaks the Universal Chess Interface')
  .action(async () => (await import('./site/operations/uci')).speakUci());

try {
  const args = process.argv.slice(2);
  await program.parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' });
} catch (error) {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  const isDamage = /^SQLITE_(CORRUPT|NOTADB)/.test(code);
  if (!(error instanceof OperatorError || isOutage(error) || isDamage || syscall)) throw error;
  console.error(
    `dorak: ${isDamage ? 'The database is damaged. Load a backup with: dorak restore --force FILE' : message}`,
  );
  process.exitCode = 1;
}
