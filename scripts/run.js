// What the npm scripts call: each task first does whatever set-up is missing.
import { build, install, say } from './setup.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// The bundler runs on no others.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  say(`this is Node ${process.versions.node}. Install Node 24; 20.19 and 22.12 or their updates also work.`);
  process.exit(1);
}

const [task = 'build'] = process.argv.splice(2, 1);

/** npm passes a signal only to the shell it started, which would leave the server running without it. */
function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 200).unref();
}

// Our own install runs the prepare script, which would come back here.
if (!process.env.DORAK_INSTALLING) {
  install();
  build();
  /** @type {Record<string, string>} */
  const next = {
    start: '../dist/server/cli.js',
    dev: './dev.js',
    bench: './bench.js',
    book: './book.js',
    puzzles: './puzzles.js',
    train: './train.js',
    tune: './tune.js',
    words: './words.js',
  };
  if (task === 'start' && process.env.npm_lifecycle_event) stopWithParent();
  if (task === 'test' || task === 'test:slow')
    await (await import('./test.js')).runSuite(task === 'test' ? 'quick' : 'slow');
  else if (next[task]) await import(next[task]);
}
