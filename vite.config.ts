import { readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { assetsModule, compressFolder } from './scripts/assets.ts';
import { gameFilesModule, publishGameFiles } from './scripts/browser-game-files.ts';
import { compileAhead } from './scripts/compile-ahead.ts';
import { buildGameFiles } from './scripts/game-files.ts';
import { BUNDLED_LIST, writeLicences } from './scripts/licences.ts';
import { writePreviewFonts } from './scripts/preview-fonts.ts';
import { sourceHash } from './scripts/source-hash.js';
import { websocketOnly } from './scripts/websocket-only.ts';

const GAME_FOLDERS = readdirSync('src/web/boards').filter((name) => !name.includes('.'));

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

/** On a poor connection each file costs a round trip, so pages that are used together share one. First match wins. */
const CHUNKS = [
  { name: 'frame', tags: ['$initial' as const] },
  { name: 'react-dom', test: /app\/mount/ },
  // The home page and every board share these.
  {
    name: 'board-parts',
    test: anyOf(
      /boards\/(BoardFrame|controls|Die|Grid\w+|grid-drawing|KitArt|MarkBadge|place|use-drag|use-size)\./,
      /lib\/(sound|become-guest|suggest-name|games-on-offer)|games\/(chances|grid|moves|places|random|tactics)\./,
      /icons\/(graduation-cap|medal|play|rotate-ccw|trophy|tv|zap)\./,
    ),
  },
  // The invite's page needs these before it needs the socket. Nearly every other page but the home page needs them too.
  {
    name: 'basics',
    test: anyOf(
      /lib\/(format|input|my-matches|use-sender|visibility)|people\/OpenElsewhere|table\/(match-text|WithKit)|games\/options|protocol\/(codes|public-name)/,
      /ui\/(Avatar|CopyButton|FormDialog|GuestForm|late-news|ListStates|PageFrame|SharedDialog|SteadyButton|TermsNote)/,
      /icons\/(ban|bot|check|copy|eye|languages|message-circle|school|share-2|shield|undo-2)\./,
    ),
  },
  // A class list would otherwise load the board of Words for this.
  { name: 'letters', test: /games\/same-letters/ },
  // Each game has a file for its picture and one for its rules and board, so that no page loads a game that it does not show.
  ...GAME_FOLDERS.flatMap((game) => [
    { name: `${game}-art`, test: new RegExp(`boards/${game}/(Picture|Piece)\\.`) },
    { name: game, test: new RegExp(`boards/${game}/index`) },
  ]),
  { name: 'pictures', test: /boards\/GamePi/ },
  { name: 'home', test: /features\/home|web\/cards/ },
  { name: 'lists', test: /ui\/(Tabs|Quote|Section)|icons\/download\./ },
  // The profile asks only whether passkeys work, and would otherwise load the login pages for that.
  { name: 'passkey-support', test: /passkeys\/support|icons\/(fingerprint-pattern|mail)\./ },
  // A page that lists games loads all their pictures, so it shares no file with one that does not.
  { name: 'plain-pages', test: /features\/(contact|legal|errors)/ },
  { name: 'public', test: /features\/(about|games\/GamesPage)/ },
  { name: 'live', test: /app\/Live/ },
  // Other pages would otherwise load all the login pages for these.
  {
    name: 'forms',
    test: /ui\/(SecretFields|NewPassword|account-problems)/,
  },
  { name: 'switch', test: /ui\/Switch/ },
  { name: 'passkeys', test: /web\/passkeys|simplewebauthn/ },
  { name: 'pupils-fate', test: /ui\/PupilsFate/ },
  // The card's page is apart, or whatever else has a switch would load the login pages for it.
  { name: 'auth-frame', test: /auth\/AuthCard/ },
  { name: 'auth', test: /features\/auth(?!\/CardLogin)/ },
  { name: 'invite', test: /invite\/InvitePage/ },
  { name: 'query', test: /lib\/query/ },
  {
    name: 'play',
    test: /play\/MatchPage|invite\/Accept|ui\/(SignInHere|ProgressBar)|table\/No|icons\/(flame|circle-check)/,
  },
  { name: 'sharing', test: /table\/RoomInvite|ui\/ShareButton/ },
  { name: 'endings', test: /play\/(OwnResult|TournamentResult|SharedDevicePanel)|use-ladder/ },
  { name: 'waiting', test: /play\/Waiting/ },
  // No board needs these, so each is loaded only by the pages that show it.
  { name: 'options', test: /ui\/Choices|table\/OptionChoices/ },
  { name: 'clock-fields', test: /table\/ClockFields|days\/PaceChoice/ },
  { name: 'challenge', test: /ui\/ChallengePlace|people\/ChallengeButton/ },
  { name: 'unfinished', test: /use-unfinished/ },
  { name: 'game-card', test: /table\/GameCard/ },
  { name: 'lines', test: /table\/(analysis-link|LineButton|use-line|evaluation-text|SideCard)/ },
  { name: 'badge-art', test: /badges\/Badge(Art|Card)/ },
  // A page would otherwise load another page's file for the sake of one icon or control.
  { name: 'shared', test: /lucide-react|web\/(ui|lib|badges)\//, minShareCount: 2 },
  { name: 'report', test: /people\/ReportDialog/ },
  { name: 'device-link', test: /people\/DeviceLinkButton/ },
  { name: 'seats', test: /web\/seats\// },
  { name: 'push', test: /web\/push\// },
  { name: 'invite-extras', test: /features\/invite/ },
  { name: 'menu', test: /features\/games/ },
  // The admin's pages would otherwise load two large files for these.
  { name: 'orders', test: /people\/OrderButton/ },
  { name: 'game-list', test: /people\/GameList/ },
  // The tournaments' pages would otherwise load the replay's for this.
  { name: 'download', test: /ui\/DownloadLink|lib\/save-file/ },
  { name: 'tactics', test: /table\/tactic-text/ },
  { name: 'watch', test: /features\/watch(?!\/LiveGames)/ },
  { name: 'live-games', test: /features\/watch/ },
  { name: 'replay', test: /features\/replay(?!\/(LineReplay|use-line-review))/ },
  { name: 'line-replay', test: /features\/replay/ },
  // Every page loads this when it is idle.
  { name: 'kept-puzzles', test: /web\/today\/(kept|keep-in-step|refresh-today)/ },
  { name: 'today', test: /features\/today|web\/today/ },
  { name: 'puzzle-parts', test: /features\/puzzles\/(task-words|solved-by-link)/ },
  { name: 'puzzle-link', test: /features\/puzzles\/SharedPuzzlePage/ },
  { name: 'puzzles', test: /features\/puzzles\/(?!Run|use-run)/ },
  { name: 'puzzle-run', test: /features\/puzzles/ },
  { name: 'daily-grid', test: /features\/daily-grid/ },
  { name: 'dashboard', test: /features\/dashboard/ },
  { name: 'entry', test: /features\/play\/entry/ },
  { name: 'lessons', test: /features\/learn(?!\/LearnPage)/ },
  { name: 'learn', test: /features\/learn/ },
  // A group's page would otherwise load all the tournaments' pages for these.
  { name: 'tournament-list', test: /web\/tournaments\// },
  {
    name: 'tournament-parts',
    test: /features\/tournaments\/(Bracket|HostButtons|NotShown|Podium|Progress|Standings|roles|use-tournament)/,
  },
  { name: 'projector', test: /features\/tournaments\/Projector/ },
  { name: 'tournaments', test: /features\/tournaments\/(Tournaments|NewTournament)Page/ },
  { name: 'tournament', test: /features\/tournaments/ },
  { name: 'standings', test: /features\/(leaderboard|notifications)/ },
  { name: 'rewards', test: /features\/rewards/ },
  // The profile would otherwise load the friends' pages for these.
  { name: 'relations', test: /people\/(relations|People|Blocked)/ },
  { name: 'account-dialogs', test: /features\/profile\/dialogs\// },
  { name: 'card-codes', test: /protocol\/card-codes/ },
  { name: 'card', test: /auth\/CardLogin/ },
  { name: 'classes', test: /features\/classes/ },
  { name: 'group-list', test: /web\/groups\// },
  { name: 'group-link', test: /features\/groups\/GroupLinkPage/ },
  { name: 'friends', test: /features\/friends/ },
  { name: 'groups', test: /features\/groups/ },
  { name: 'records', test: /features\/profile\/(Summary|Places|GameRecords)/ },
  { name: 'profile', test: /features\/profile\/(?!PlayerPage)/ },
  // The analysis board loads its PGN reader and the openings' names only when it needs them.
  { name: 'analysis', test: /features\/analysis\/AnalysisPage/ },
  { name: 'player', test: /features\/(?!admin|analysis)|web\/people/ },
  { name: 'admin', test: /features\/admin/ },
].map((group, index, all) => ({ ...group, priority: all.length - index }));

const license = { fileName: BUNDLED_LIST };

const BUILD_ID = sourceHash().slice(0, 10);

export default defineConfig({
  plugins: [react(), tailwindcss(), assetsModule(), compileAhead(), websocketOnly(), gameFilesModule()],
  worker: { format: 'es', plugins: () => [gameFilesModule()] },
  define: { __BUILD_ID__: JSON.stringify(BUILD_ID) },
  build: { reportCompressedSize: false },

  environments: {
    client: {
      build: {
        outDir: 'dist/web',
        license,
        // The oldest that Tailwind supports, and that the README promises.
        target: ['chrome111', 'edge111', 'firefox128', 'safari16.4', 'ios16.4'],
        // The content security policy allows no data: URLs.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: 'src/web/main.tsx',
          // Constants compress better where they are used than as imports between files.
          optimization: { inlineConst: { mode: 'all', pass: 3 } },
          // Each Lucide icon reads a field of its data and discards it, which would stop the data from being inlined.
          treeshake: { manualPureFunctions: ['__iconData'] },
          // Files name one another, and hexadecimal hashes compress better than the default.
          output: { codeSplitting: { groups: CHUNKS }, hashCharacters: 'hex' },
        },
      },
    },
    serviceWorker: {
      consumer: 'client',
      build: {
        outDir: 'dist/web',
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: 'src/web/service-worker.ts', output: { entryFileNames: 'sw.js' } },
      },
    },
    // React is bundled into the renderer, so an installed package needs none of the web app's dependencies.
    render: {
      consumer: 'server',
      resolve: { noExternal: true },
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: 'dist/render',
        license,
        copyPublicDir: false,
        rolldownOptions: { input: 'src/web/render.tsx' },
      },
    },
    server: {
      consumer: 'server',
      build: {
        outDir: 'dist/server',
        license,
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            cli: 'src/server/cli.ts',
            worker: 'src/server/platform/workers/worker.ts',
            'uci-search': 'src/server/site/operations/uci/search.ts',
          },
        },
      },
    },
  },

  builder: {
    // The client needs the names of the games' files, and the next two need the client's.
    async buildApp(builder) {
      await buildGameFiles('src/games', 'dist/games');
      for (const name of ['client', 'serviceWorker', 'render', 'server'])
        await builder.build(builder.environments[name]!);
      writePreviewFonts('dist/render/fonts');
      writeLicences(['dist/web', 'dist/render', 'dist/server'], 'dist/games', 'dist/web/licences.txt');
      await compressFolder('dist/web');
      await publishGameFiles('dist/web');
      await writeFile('dist/build-id', BUILD_ID);
    },
  },
});
