// Players can be told of their games by Web Push, and members by a daily mail.
export const format13 = (): string[] => [
  `create table push_subscriptions (
    id text primary key, user_id text not null references users (id) on delete cascade,
    login_id text not null references logins (id) on delete cascade,
    endpoint text not null, p256dh text not null, auth text not null, created_at bigint not null)`,
  'create index push_subscriptions_user on push_subscriptions (user_id)',
  'create index push_subscriptions_login on push_subscriptions (login_id)',
  `create table push_mutes (
    user_id text not null references users (id) on delete cascade, kind text not null,
    primary key (user_id, kind))`,
  `create table push_outbox (
    user_id text not null, subscription_id text not null, subject_id text not null,
    news text not null, ply integer not null, due_at bigint not null, attempts integer not null, claim text,
    primary key (user_id, subscription_id, subject_id))`,
  'create index push_outbox_due on push_outbox (due_at)',
  `create table daily_mails (
    user_id text primary key references users (id) on delete cascade,
    token text not null unique, due_at bigint)`,
  'create index daily_mails_due on daily_mails (due_at) where due_at is not null',
];
