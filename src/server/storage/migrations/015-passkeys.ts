// A member may log in with a passkey or a recovery code, and then needs no address.
export const format15 = (): string[] => [
  `create table passkeys (
    id text primary key, user_id text not null references users (id) on delete cascade,
    public_key text not null, counter bigint not null, device text not null, created_at bigint not null)`,
  'create index passkeys_user on passkeys (user_id)',
  `create table passkey_challenges (
    challenge text primary key, user_id text, expires_at bigint not null)`,
  `create table recovery_codes (
    user_id text primary key references users (id) on delete cascade, code_hash text not null unique)`,
];
