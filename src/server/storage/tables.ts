// Times are milliseconds since 1970, flags are 0 or 1 and JSON is text, so that both databases store the same values.
import type { Generated } from 'kysely';
import type { GameType } from '../../games';
import type { Level, Seat, SeriesKind } from '../../games/game';
import type { AvatarName } from '../../protocol/avatars';
import type { Language } from '../../protocol/constants';
import type { LogEntry, Notification, Standing, TournamentView } from '../../protocol/http';
import type { NameRule, ReportReason } from '../../protocol/moderation';
import type { PushKind } from '../../protocol/push';
import type { EndReason, Pace, RoomKind, RoomStatus } from '../../protocol/room';
import type { BoardStyle } from '../../protocol/unlocks';

export type MailKind = 'confirm' | 'reset';
/** A class's owners are its teachers. Someone `waiting` has opened a class's link, and sees nothing until made an owner. */
export type GroupRole = 'owner' | 'member' | 'pupil' | 'waiting';
export type Result = 'win' | 'loss' | 'draw' | 'none';

export interface Tables {
  users: {
    id: string;
    /** A deleted user's row stays, with nothing personal in it, because opponents' games point to it. */
    status: 'guest' | 'unconfirmed' | 'member' | 'deleted';
    first_name: string;
    last_name: string;
    /** What others see in place of the name. */
    nickname: string | null;
    /** Null until one is chosen. */
    avatar: AvatarName | null;
    board_style: BoardStyle | null;
    language: Language;
    is_admin: Generated<number>;
    /** The page that led to the sign-up, such as an invite. */
    next_path: string | null;
    /** A `Tally`, kept in step with `results`. */
    tally: Generated<string>;
    created_at: number;
    confirmed_at: number | null;
    banned_at: number | null;
    /** Null in a suspension that is for good. */
    banned_until: number | null;
    ban_reason: string | null;
    friend_code: string;
    /** Only a guest has this: when their login was last renewed. */
    active_at: number | null;
    /** A guest or a member gave an address at this time, and has yet to confirm it. */
    signed_up_at: number | null;
    /** Only a pupil has this. It repeats their row in `group_members`, so that a look at a user shows that they are one. */
    class_id: string | null;
  };
  credentials: { user_id: string; email: string; password_hash: string };
  /** `id` is the credential's id, and `public_key` is in base64url. */
  passkeys: {
    id: string;
    user_id: string;
    public_key: string;
    counter: number;
    device: string;
    created_at: number;
  };
  /** A challenge can be answered once. One for logging in has no user. */
  passkey_challenges: { challenge: string; user_id: string | null; expires_at: number };
  recovery_codes: { user_id: string; code_hash: string };
  groups: {
    id: string;
    kind: 'club' | 'class';
    name: string;
    /** This is the secret in the group's link. */
    code: string;
    /** A class's pupils may play only the games in this JSON list. With null they may play all. */
    open_games: string | null;
    /** The season counts the tournaments that ended after this. With null it counts them all. */
    season_from: number | null;
    created_at: number;
  };
  group_members: {
    group_id: string;
    user_id: string;
    role: GroupRole;
    joined_at: number;
    /** The points won from other members: in all, and in the week and the month of `scored_at`. */
    points: Generated<number>;
    week_points: Generated<number>;
    month_points: Generated<number>;
    scored_at: Generated<number>;
  };
  /** The group's present link does not work for these users, whom an owner has removed. */
  group_removals: { group_id: string; user_id: string };
  pupil_cards: { user_id: string; code_hash: string; created_at: number };
  logins: {
    id: string;
    user_id: string;
    refresh_hash: string;
    device: string;
    created_at: number;
    last_used_at: number;
    /** Ending a login moves this to the present. */
    expires_at: number;
  };
  access_tokens: { hash: string; login_id: string; expires_at: number };
  link_tokens: { hash: string; user_id: string; kind: MailKind | 'device'; expires_at: number };
  /** Requests that have been carried out, so that a repeat changes nothing. See `platform/receipts.ts`. */
  receipts: { hash: string; user_id: string; result: string | null; expires_at: number };
  /** One row per user and kind of mail. It stays after sending, with a null `due_at`, to time the cooldown. */
  outbox: {
    user_id: string;
    kind: MailKind;
    language: Language;
    requested_at: number;
    due_at: number | null;
    attempts: number;
  };
  /** `id` is a hash of the endpoint. */
  push_subscriptions: {
    id: string;
    user_id: string;
    login_id: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    created_at: number;
  };
  push_mutes: { user_id: string; kind: PushKind };
  /** One row per device and match or tournament. It has no foreign key, so that no race with a deletion can fail a move. */
  push_outbox: {
    user_id: string;
    subscription_id: string;
    subject_id: string;
    news: PushKind | 'overdue';
    /** The match had this many moves at the time. */
    ply: number;
    due_at: number;
    attempts: number;
    claim: string | null;
  };
  /** `due_at` is null while the mail is off. `token` can only turn it off, and stays the same so that old mails' links work. */
  daily_mails: { user_id: string; token: string; due_at: number | null };
  matches: {
    id: string;
    game_type: GameType;
    kind: RoomKind;
    pace: Pace;
    status: RoomStatus;
    version: number;
    start: string;
    moves: string;
    terms: string;
    timing: string;
    /** No later than the moment at which the server next has to act: to end the match, or to make a move itself. */
    deadline: number | null;
    /** An open match over days keeps its position here as a watcher sees it, so that a list need not play it through. */
    shown_position: string | null;
    /** While a challenge waits, this repeats the `invitee` of its terms, so that an index can find it. */
    invitee_id: string | null;
    /** While a group's table waits, this repeats the `groupId` of its terms in the same way. */
    group_id: string | null;
    reason: EndReason | null;
    awards: string | null;
    created_at: number;
    finished_at: number | null;
  };
  /** One row for each seat that is taken, by a user or by the computer at the level in `bot`. */
  match_players: {
    match_id: string;
    seat: Seat;
    user_id: string | null;
    bot: Level | null;
    team: number;
    /** Null unless the match has ended with a result. */
    place: number | null;
    /** Only a match over days keeps this up to date, so that a live move writes one row. */
    to_move: number;
  };
  /** The matches that a player is in now. `matches/seats.ts` describes the slots. */
  seats: { user_id: string; slot: string; match_id: string };
  /** One row per running server. */
  leases: { id: string; renewed_at: number; released: number };
  /**
   * Who has a socket on which server, and the live match that it follows. `boards` has the ids of all the matches
   * that their sockets there have open, with spaces between.
   */
  presence: { user_id: string; lease_id: string; match_id: string | null; boards: string };
  /** Lapsed leases whose players have not yet had their time back. */
  outages: { lease_id: string; since: number; whole_service: number };
  /** The ledger: one row per match and player. */
  results: {
    id: Generated<number>;
    match_id: string;
    user_id: string;
    opponent_id: string | null;
    against_guest: Generated<number>;
    game_type: GameType;
    kind: RoomKind;
    level: Level | null;
    result: Result;
    points: number;
    /** The rating after a rated game, and by how much it moved. */
    rating: number | null;
    rating_change: number | null;
    /** Whether that loss of rating has been given back. */
    refunded: Generated<number>;
    /** Null if there has been no refund, or if its date is not known. */
    refunded_at: number | null;
    /** Whether its blunders have been put in `mistakes`. */
    studied: Generated<number>;
    finished_at: number;
  };
  /** Points per leaderboard period. `reached` is the ledger row that brought the player to them. */
  standings: { period: string; user_id: string; points: number; reached: number; ends_at: number };
  badges: { user_id: string; type: string; achieved_at: number };
  notifications: {
    id: Generated<number>;
    user_id: string;
    type: Notification['type'];
    params: string;
    is_read: number;
    created_at: number;
  };
  ratings: {
    user_id: string;
    game_type: GameType;
    rating: number;
    deviation: number;
    volatility: number;
    provisional: number;
    games: number;
    starts: number;
    rated_at: number;
  };
  relations: { user_id: string; other_id: string; kind: 'friend' | 'block' };
  rematch_offers: { user_id: string; opponent_id: string; match_id: string };
  /** `moves` is the list that the review call gives. */
  reviews: { match_id: string; moves: string };
  /** `day` is a date in the operator's time zone, and `puzzle` is a `SetPuzzle`. */
  daily_puzzles: { day: string; game_type: GameType; puzzle: string };
  /** A player's latest `Attempt` at each kind of puzzle in each game, which also holds their record. */
  puzzle_attempts: { user_id: string; game_type: GameType; kind: SeriesKind; attempt: string };
  /** A player's puzzle rating. `seen` has the keys of the pool's puzzles that they have been shown, between spaces. */
  puzzle_solvers: {
    user_id: string;
    game_type: GameType;
    rating: number;
    deviation: number;
    volatility: number;
    tries: number;
    rated_at: number;
    seen: string;
  };
  /** A puzzle of the pool has a row once a try has changed its first rating. */
  puzzle_ratings: { game_type: GameType; key: string; rating: number; deviation: number; volatility: number };
  /** A player's latest `Run`, which also holds their best score. */
  puzzle_runs: { user_id: string; game_type: GameType; run: string };
  /** `puzzle` is a `SetPuzzle`. Nothing says who shared it. */
  shared_puzzles: { id: string; puzzle: string; shared_at: number };
  daily_grids: { day: string; language: Language; deal: string; ends_at: number };
  /** `record` is a `GridRecord`: what a player found on their latest day. */
  grid_records: { user_id: string; language: Language; record: string };
  /** `days` end on `last_day`. If only the day before them was missed, `days_before_gap` is the streak that it ended. */
  streaks: { user_id: string; last_day: string; days: number; best: number; days_before_gap: number };
  /** The practice puzzles that browsers keep for playing offline. */
  puzzle_packs: { day: string; puzzles: string; ends_at: number };
  tournaments: {
    id: string;
    host_id: string;
    /** Only the members of this group may see it. */
    group_id: string | null;
    name: string;
    /** A `Plan`, which never changes. */
    plan: string;
    is_listed: number;
    /** While its host is suspended it has no title and is not listed. */
    is_hidden: Generated<number>;
    /** Whether its next round cannot be paired. */
    is_stalled: Generated<number>;
    status: TournamentView['status'];
    round: number;
    player_count: number;
    /** Rises with every change. The rows below carry the version that last changed them. */
    version: number;
    created_at: number;
    starts_at: number | null;
    paused_at: number | null;
    /** When it ends at the latest, unless it is paused; or when it ended. */
    ends_at: number;
  };
  /** A row outlives its user, without a name, because others' results rest on it. */
  tournament_players: {
    tournament_id: string;
    player_id: string;
    /** A name typed for this tournament. With null the player goes by their usual one. */
    alias: string | null;
    /** Their number among those here with the same usual name. It is null until one is given, as after a change of name. */
    namesake: number | null;
    /** The host has removed them, which hides their name. */
    is_expelled: number;
    status: Standing['status'];
    lot: number;
    place: number | null;
    version: number;
    joined_at: number;
  };
  /** The names of guests who were erased for being away, which only the tournament's host is shown. */
  kept_names: { tournament_id: string; player_id: string; name: string; expires_at: number };
  /** `ending` is an `Ending`, and null until there is one. */
  tournament_games: {
    tournament_id: string;
    number: number;
    round: number;
    table_number: number;
    player0: string;
    player1: string | null;
    match_id: string | null;
    ending: string | null;
    version: number;
  };
  reports: {
    id: Generated<number>;
    reporter_id: string;
    /** The one reported, or the host of the tournament that is. */
    subject_id: string;
    reason: ReportReason;
    room_id: string | null;
    tournament_id: string | null;
    /** The name or title as the reporter saw it. */
    name: string;
    /** The tournament for which that name was typed, if it was not the player's usual one. */
    alias_in: string | null;
    text: string;
    created_at: number;
    closed_at: number | null;
  };
  /** Only ever added to. A null `admin_id` is the command line. */
  moderation_log: {
    id: Generated<number>;
    admin_id: string | null;
    subject_id: string | null;
    action: LogEntry['action'];
    reason: string;
    /** The entry's `detail`, as JSON. */
    detail: string;
    created_at: number;
  };
  /** The operator's own words. `spelling` is the word as the filter reads it. */
  name_rules: { spelling: string; word: string; rule: NameRule };
  /** `last_step` is the time step of the last code used, and `recovery_hashes` are separated by spaces. */
  second_factors: {
    user_id: string;
    secret: string;
    is_on: number;
    last_step: number;
    recovery_hashes: string;
  };
  /** `id` is a hash of the position, so that the same blunder twice is one. `missed_at` is its last wrong try. */
  mistakes: {
    user_id: string;
    id: string;
    match_id: string;
    ply: number;
    played_at: number;
    missed_at: number | null;
    solved_at: number | null;
  };
  lessons_done: { user_id: string; lesson: string; done_at: number };
  facts: { name: string; value: string };
}
