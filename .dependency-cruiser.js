// Which way imports may run. docs/architecture.md explains the layers, and `npm test` checks them.

/** Each folder of the server may import only those before it. */
const SERVER_LAYERS = [
  'storage',
  'platform',
  'people',
  'matches',
  'results',
  'seating',
  'learning',
  'moderation',
  'site',
];
/** The first two are open to all. The others are areas, which are entered by their index. */
const AREAS = SERVER_LAYERS.slice(2);

const anyOf = (names) => `(${names.join('|')})`;
const foldersIn = (parent, names) => `^${parent}/${anyOf(names)}/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const layers = [
  forbid('games-import-only-games', { path: '^src/games/' }, { pathNot: '^src/games/' }),
  forbid(
    'protocol-is-below-both-sides',
    { path: '^src/protocol/' },
    { path: foldersIn('src', ['review', 'server', 'web', 'locales']) },
  ),
  forbid(
    'review-is-below-both-sides',
    { path: '^src/review/' },
    { pathNot: foldersIn('src', ['review', 'protocol', 'games']) },
  ),
  forbid('server-does-not-import-web', { path: '^src/server/' }, { path: '^src/web/' }),
  forbid('web-does-not-import-server', { path: '^src/web/' }, { path: '^src/server/' }),
  forbid('only-web-uses-react', { path: '^src/', pathNot: '^src/web/' }, { path: '^node_modules/react' }),
  forbid(
    'browser-code-does-not-use-node',
    { path: foldersIn('src', ['protocol', 'review', 'web']) },
    { dependencyTypes: ['core'] },
  ),
  // That file has every game's rules. Pages use the catalog, and get a game's rules from its kit.
  forbid(
    'browser-code-does-not-load-all-games',
    { path: foldersIn('src', ['protocol', 'review', 'web']) },
    { path: '^src/games/index\\.ts$' },
  ),
];

const server = [
  ...SERVER_LAYERS.slice(0, -1).map((layer, index) =>
    forbid(
      `${layer}-imports-only-lower-layers`,
      { path: `^src/server/${layer}/` },
      { path: foldersIn('src/server', SERVER_LAYERS.slice(index + 1)) },
    ),
  ),
  forbid(
    'areas-are-entered-by-their-index',
    // The command line loads each command by itself, so that a short one does not wait for the whole server to load.
    { path: '^src/server/([^/]+)', pathNot: '^src/server/cli\\.ts$' },
    { path: foldersIn('src/server', AREAS), pathNot: ['^src/server/$1/', '^src/server/[^/]+/index\\.ts$'] },
  ),
];

const web = [
  forbid(
    'features-do-not-import-each-other',
    { path: '^src/web/features/([^/]+)/' },
    { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
  ),
  forbid('only-the-entry-imports-app', { path: '^src/web/(?!app/)[^/]+/' }, { path: '^src/web/app/' }),
  forbid(
    'only-app-imports-features',
    { path: '^src/web/(?!app/|features/)[^/]+/' },
    { path: '^src/web/features/' },
  ),
  forbid(
    'table-is-above-boards-and-helpers',
    { path: foldersIn('src/web', ['boards', 'ui', 'lib']) },
    { path: '^src/web/table/' },
  ),
];

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    { ...forbid('no-cycles-between-folders', { path: '^src/' }, { circular: true }), scope: 'folder' },
    ...layers,
    ...server,
    ...web,
  ],
  options: {
    exclude: ['\\.test\\.ts$', '/testing/', '/assembly/'],
    doNotFollow: 'node_modules',
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
