import type { FieldError, HttpErrorCode } from '../../protocol/errors';
import type { CallInput, CallName, CallReply } from '../../protocol/http';
import type { OwnSuspension } from '../../protocol/http/call';
import { fetchWithRetry } from './http';
import { endSession, suspension } from './session';
import { readPageData } from './site';
import { saved } from './storage';

type BrowserErrorCode =
  'NETWORK' | 'UNCONFIRMED' | 'NO_REFRESH_TOKEN' | 'STALE_TOKEN' | 'PASSKEY_EXISTS' | 'PASSKEY_NOT_GIVEN';

export class ApiError extends Error {
  constructor(
    readonly code: HttpErrorCode | BrowserErrorCode,
    readonly errors: FieldError[] = [],
  ) {
    super(code);
  }
}

export const isApiError = (error: unknown, ...codes: ApiError['code'][]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

export const apiUrl = (path: string): string => `${readPageData().settings.apiUrl ?? ''}/api${path}`;

type Parts = { body?: unknown; query?: Record<string, string>; params?: Record<string, string> };

export async function sendWithToken(
  name: CallName,
  { body, query, params }: Parts,
  token: string | null,
): Promise<unknown> {
  const [method, pattern = ''] = name.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params?.[key] ?? ''));
  let response: Response;
  let reply: { code?: HttpErrorCode; errors?: FieldError[]; suspension?: OwnSuspension };
  try {
    response = await fetchWithRetry(apiUrl(query ? `${path}?${new URLSearchParams(query)}` : path), {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    reply = (await response.json()) as typeof reply;
  } catch {
    throw new ApiError('NETWORK');
  }
  // What a pupil or a group's member may read depends on who asks, so a read made with an expired token is made again.
  if (method === 'GET' && response.headers.has('www-authenticate')) throw new ApiError('STALE_TOKEN');
  if (response.ok) return reply;
  if (reply.suspension) suspension.set(reply.suspension);
  throw new ApiError(response.status === 401 ? 'UNAUTHORIZED' : (reply.code ?? 'NETWORK'), reply.errors);
}

async function fetchAccessToken(): Promise<string> {
  const refreshToken = saved.get('refreshToken');
  try {
    if (!refreshToken) throw new ApiError('NO_REFRESH_TOKEN');
    const reply = await sendWithToken('POST /auth/refresh-token', { body: { refreshToken } }, null);
    const { accessToken } = reply as CallReply<'POST /auth/refresh-token'>;
    // Another tab may have logged out, or in, meanwhile.
    if (saved.get('refreshToken') === refreshToken) saved.set('accessToken', accessToken);
    return accessToken;
  } catch (error) {
    // Only a refusal ends the login. A network failure says nothing about it.
    const isRefusal = isApiError(error, 'REFRESH_REFUSED', 'NO_REFRESH_TOKEN');
    if (isRefusal && saved.get('refreshToken') === refreshToken && saved.get('accessToken'))
      endSession('expired');
    throw error;
  }
}

let refreshing: Promise<string> | null = null;

/** Everyone who was refused with `stale` waits on one refresh, or takes the token that has since replaced it. */
export function renewAccessToken(stale: string | null): Promise<string> {
  const current = saved.get('accessToken');
  if (current && current !== stale) return Promise.resolve(current);
  refreshing ??= fetchAccessToken().finally(() => {
    refreshing = null;
  });
  return refreshing;
}

export async function call<N extends CallName>(
  name: N,
  ...[input]: keyof CallInput<N> extends never ? [] : [CallInput<N>]
): Promise<CallReply<N>> {
  const parts = (input ?? {}) as Parts;
  const token = saved.get('accessToken');
  try {
    return (await sendWithToken(name, parts, token)) as CallReply<N>;
  } catch (error) {
    if (!isApiError(error, 'UNAUTHORIZED', 'STALE_TOKEN')) throw error;
    const renewal = renewAccessToken(token);
    // A read that is open to all still works if the login has ended.
    const renewed = await (error.code === 'STALE_TOKEN' ? renewal.catch(() => null) : renewal);
    return (await sendWithToken(name, parts, renewed)) as CallReply<N>;
  }
}
