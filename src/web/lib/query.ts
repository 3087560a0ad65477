import { QueryClient, useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';
import type { CallInput, CallName, CallReply } from '../../protocol/http';
import { call } from './api';
import { currentUser } from './session';

// A failure is shown at once, with a retry, rather than hidden behind a longer wait.
const client = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always', refetchOnReconnect: true } },
});
client.mount();
currentUser.subscribe(() => {
  if (!currentUser.get()) client.clear();
});

type Input<N extends CallName> = keyof CallInput<N> extends never ? [] : [CallInput<N>];

/** The key holds the user, so that one account never sees another's cached data. */
const keyOf = (name: CallName, input: unknown[]): unknown[] => [name, currentUser.get()?.id, ...input];

export const useCall = <N extends CallName>(name: N, ...input: Input<N>): UseQueryResult<CallReply<N>> =>
  useQuery({ queryKey: keyOf(name, input), queryFn: () => call(name, ...input) }, client);

/** Works like `useCall`, and asks again every so often while the page is in view. */
export const usePolledCall = <N extends CallName>(
  everyMs: number,
  name: N,
  ...input: Input<N>
): UseQueryResult<CallReply<N>> =>
  useQuery(
    { queryKey: keyOf(name, input), queryFn: () => call(name, ...input), refetchInterval: everyMs },
    client,
  );

export const getCached = <N extends CallName>(name: N, ...input: Input<N>): CallReply<N> | undefined =>
  client.getQueryData(keyOf(name, input));

export function setCached<N extends CallName>(name: N, reply: CallReply<N>, ...input: Input<N>): void {
  client.setQueryData(keyOf(name, input), reply);
}

/** Invalidating alone would settle for a first reply that is already on its way, and may predate the news. */
export function refetchCall(name: CallName): void {
  const filter = { queryKey: [name] };
  void client.cancelQueries(filter).then(() => client.invalidateQueries(filter));
}
