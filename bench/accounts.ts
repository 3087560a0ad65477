import { inBatches } from '../src/server/storage/batches';
import { openDatabase } from '../src/server/storage/open';
import { hashToken, newToken } from '../src/server/platform/ids';
import { readSettings } from '../src/server/platform/settings';
import { LightSocket } from './light-socket';

const HOUR = 3_600_000;

/** Accounts and logins written straight into the database, for when hashing a password for each would take minutes. */
export async function seedAccounts(env: Record<string, string>, count: number): Promise<string[]> {
  const db = await openDatabase(readSettings(env), 'exclusive');
  const now = Date.now();
  const tokens = Array.from({ length: count }, newToken);
  await db.transaction(async ({ sql }) => {
    for (let first = 0; first < count; first += 500) {
      const numbers = Array.from({ length: Math.min(500, count - first) }, (_, index) => first + index);
      const users = numbers.map((n) => ({
        id: `player${n}`,
        status: 'member' as const,
        first_name: 'Player',
        last_name: String(n),
        friend_code: `code${n}`,
        language: 'en' as const,
        created_at: now,
        confirmed_at: now,
      }));
      await sql.insertInto('users').values(users).execute();
      const credentials = numbers.map((n) => ({
        user_id: `player${n}`,
        email: `${n}@example.test`,
        password_hash: '',
      }));
      await sql.insertInto('credentials').values(credentials).execute();
      const logins = numbers.map((n) => ({
        id: `login${n}`,
        user_id: `player${n}`,
        refresh_hash: newToken(),
        device: '',
        created_at: now,
        last_used_at: now,
        expires_at: now + HOUR,
      }));
      await sql.insertInto('logins').values(logins).execute();
      await sql
        .insertInto('access_tokens')
        .values(
          numbers.map((n) => ({
            hash: hashToken(tokens[n]!),
            login_id: `login${n}`,
            expires_at: now + HOUR,
          })),
        )
        .execute();
    }
  });
  await db.close();
  return tokens;
}

/** The site's own pages connect with this. */
export const CHANGES_ONLY = { changesOnly: true };

export async function connectAll(
  origin: string,
  tokens: string[],
  auth: object = {},
): Promise<LightSocket[]> {
  const sockets: LightSocket[] = [];
  await inBatches(
    [...tokens.entries()],
    async ([index, token]) => (sockets[index] = await LightSocket.connect(origin, { token, ...auth })),
  );
  return sockets;
}
