import { ANALYSED_GAMES, GAME_TYPES, PUZZLE_GAMES } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Invite } from '../../protocol/site';
import { stringsOfGame } from '../boards';

export interface Route {
  path: string;
  /** Its title and description are under `pages` in the `layout` namespace. */
  name: string;
  /** A file under features/, without its ending. */
  page: `${string}Page`;
  /**
   * `public` pages arrive as finished HTML and are listed for search engines. `open` ones need scripts.
   * `visitors` are for the signed-out, and `players` for the signed-in.
   */
  access: 'public' | 'open' | 'visitors' | 'players';
  namespaces: readonly string[];
  gameType?: GameType;
  /** What the signed-in get at this path instead. */
  forPlayers?: Route;
  /** A page to have ready, because one tap leads there. */
  leadsTo?: Route['page'];
}

/** Every page needs these strings, for the frame and for whatever the server may push. */
export const SHELL_NAMESPACES = ['common', 'layout', 'protected'];

const puzzles = ['games', 'puzzles', ...PUZZLE_GAMES.flatMap((type) => [type, `${type}Board`])];
const contests = ['games', 'tournaments'];
const admin = ['games', 'personality', 'admin'];
const learn = ['games', 'review', 'learn'];
const grids = ['games', 'puzzles', 'words', 'wordsBoard'];

const route = (
  path: string,
  name: string,
  page: Route['page'],
  access: Route['access'],
  ...namespaces: string[]
): Route => ({
  path,
  name,
  page,
  access,
  namespaces: [...SHELL_NAMESPACES, ...namespaces],
});

/** Each of the specification's routes for a game starts or finds a match, and then leads to that match's address. */
const entryRoute = (gameType: GameType, mode: string, page: string): Route => ({
  ...route(`/game/${gameType}/${mode}`, mode, `play/entry/${page}EntryPage`, 'players', 'personality'),
  leadsTo: 'play/MatchPage',
});

const gameRoutes = (gameType: GameType): Route[] =>
  [
    route(`/games/${gameType}`, 'menu', 'games/MenuPage', 'players'),
    entryRoute(gameType, 'local', 'Local'),
    entryRoute(gameType, 'computer', 'Computer'),
    entryRoute(gameType, 'online', 'Online'),
  ].map((each) => ({
    ...each,
    gameType,
    namespaces: [...each.namespaces, 'games', ...stringsOfGame(gameType)],
  }));

export const ROUTES: readonly Route[] = [
  {
    ...route('/', 'home', 'home/HomePage', 'public', 'main', ...GAME_TYPES, 'connect4Board'),
    forPlayers: route(
      '/',
      'home',
      'dashboard/DashboardPage',
      'open',
      'main',
      'games',
      'personality',
      'puzzles',
    ),
  },
  route('/games', 'games', 'games/GamesPage', 'public', 'main', ...GAME_TYPES),
  route('/about', 'about', 'about/AboutPage', 'public', 'main'),
  route('/contact', 'contact', 'contact/ContactPage', 'public', 'main'),
  route('/privacy-policy', 'privacy', 'legal/PrivacyPage', 'public', 'legal'),
  route('/terms-of-use', 'terms', 'legal/TermsPage', 'public', 'legal'),
  {
    ...route('/join/:code', 'invite', 'invite/InvitePage', 'open', 'games', 'personality'),
    leadsTo: 'play/MatchPage',
  },
  route('/replay/:code', 'replay', 'replay/ReplayPage', 'open', 'games', 'review'),
  route('/puzzle/:code', 'sharedPuzzle', 'puzzles/SharedPuzzlePage', 'open', ...puzzles),
  route('/tournaments', 'tournaments', 'tournaments/TournamentsPage', 'open', ...contests),
  route('/tournaments/new', 'newTournament', 'tournaments/NewTournamentPage', 'players', ...contests),
  route('/tournaments/:code', 'tournament', 'tournaments/TournamentPage', 'open', ...contests),
  route('/tournaments/:code/projector', 'projector', 'tournaments/ProjectorPage', 'open', ...contests),

  route('/login', 'login', 'auth/LoginPage', 'visitors', 'registration'),
  route('/register', 'register', 'auth/RegisterPage', 'visitors', 'registration'),
  route('/forgot-password', 'forgot', 'auth/ForgotPasswordPage', 'visitors', 'registration'),
  route('/reset-password', 'reset', 'auth/ResetPasswordPage', 'visitors', 'registration'),
  route('/check-email', 'checkEmail', 'auth/CheckEmailPage', 'visitors', 'registration'),
  route('/confirm-email', 'confirm', 'auth/ConfirmEmailPage', 'visitors', 'registration'),
  route('/private-login', 'deviceLink', 'auth/DeviceLinkPage', 'open', 'registration'),
  route('/card', 'card', 'auth/CardLoginPage', 'open', 'registration'),
  route('/teachers', 'teachers', 'classes/GuidePage', 'open', 'classes'),
  route(
    '/groups/:code/class',
    'class',
    'classes/ClassPage',
    'players',
    'classes',
    'personality',
    'registration',
    ...learn,
  ),
  route('/unsubscribe', 'unsubscribe', 'auth/UnsubscribePage', 'open', 'alerts'),

  route('/leaderboard', 'leaderboard', 'leaderboard/LeaderboardPage', 'players', 'personality'),
  route('/rewards', 'rewards', 'rewards/RewardsPage', 'players', 'personality'),
  route('/profile', 'profile', 'profile/ProfilePage', 'players', 'personality', 'registration', 'games'),
  route('/players/:code', 'player', 'profile/PlayerPage', 'players', 'personality', 'games'),
  route(
    '/notifications',
    'notifications',
    'notifications/NotificationsPage',
    'players',
    'personality',
    'alerts',
  ),
  route('/friends', 'friends', 'friends/FriendsPage', 'players', 'personality', 'games', 'groups'),
  route('/friend/:code', 'friendLink', 'friends/FriendLinkPage', 'open', 'personality'),
  route('/groups/:code', 'group', 'groups/GroupPage', 'players', 'personality', 'groups', ...contests),
  route('/group/:code', 'groupLink', 'groups/GroupLinkPage', 'open', 'games', 'groups'),
  route('/match/:code', 'match', 'play/MatchPage', 'players', 'games', 'personality'),
  route('/watch', 'live', 'watch/LiveGamesPage', 'players', 'games'),
  route('/watch/:code', 'watch', 'watch/WatchPage', 'players', 'games'),
  route('/today', 'today', 'today/TodayPage', 'players', 'puzzles'),
  route('/puzzles', 'puzzles', 'puzzles/PuzzlesPage', 'players', ...puzzles),
  route('/daily-grid', 'dailyGrid', 'daily-grid/DailyGridPage', 'players', ...grids),
  route('/daily-grid/:code', 'sharedGrid', 'daily-grid/SharedGridPage', 'open', ...grids),
  route('/learn', 'learn', 'learn/LearnPage', 'open', 'learn'),
  {
    ...route('/learn/:code', 'lesson', 'learn/LessonPage', 'open', ...learn, 'connect4Board'),
    gameType: 'connect4',
  },
  route('/mistakes', 'mistakes', 'learn/MistakesPage', 'players', ...learn, 'puzzles'),
  ...ANALYSED_GAMES.map((gameType) => ({
    ...route(
      `/analysis/${gameType}`,
      'analysis',
      'analysis/AnalysisPage',
      'open',
      ...learn,
      'analysis',
      gameType,
      `${gameType}Board`,
    ),
    gameType,
  })),
  route('/admin', 'admin', 'admin/AdminPage', 'players', ...admin),
  route('/admin/players/:code', 'record', 'admin/RecordPage', 'players', ...admin),
  ...GAME_TYPES.flatMap(gameRoutes),
];

export const NOT_FOUND = route('*', 'notFound', 'errors/NotFoundPage', 'public');

const partsOf = (path: string): string[] => path.replace(/\/+$/, '').split('/');

/** Case and a closing slash make no difference. */
export function findRoute(path: string): Route {
  const parts = partsOf(path.toLowerCase());
  const isAt = (pattern: string[]): boolean =>
    pattern.length === parts.length &&
    pattern.every((part, at) => (part === ':code' ? parts[at] : part === parts[at]));
  return ROUTES.find((each) => isAt(partsOf(each.path))) ?? NOT_FOUND;
}

/** Whether the server sends the page finished, rather than the frame alone. */
export const isDrawnByServer = (route: Route, invite?: Invite): boolean =>
  route.access === 'public' || (route.name === 'invite' && invite !== undefined);

/** An invite's address does not name its game, but the server that sends the page knows it. */
export function findServedRoute(path: string, invite?: Invite): Route {
  const found = findRoute(path);
  if (found.name !== 'invite' || !invite) return found;
  const { gameType } = invite;
  return { ...found, gameType, namespaces: [...found.namespaces, ...stringsOfGame(gameType)] };
}

export function paramsOf(route: Route, path: string): { code?: string } {
  const code = partsOf(path)[partsOf(route.path).indexOf(':code')];
  try {
    return { code: code && decodeURIComponent(code) };
  } catch {
    return { code };
  }
}

/** The route's path with nothing private in it, such as a room code. */
export const canonicalPathOf = ({ path }: Route): string => (path === '*' ? '/404' : path.replace(':', ''));

/** Whether the page is a board, which wants the whole screen. */
export const isBoardPage = ({ name }: Route): boolean =>
  [
    'match',
    'local',
    'computer',
    'online',
    'watch',
    'replay',
    'analysis',
    'lesson',
    'mistakes',
    'puzzles',
    'sharedPuzzle',
    'dailyGrid',
    'sharedGrid',
  ].includes(name);
