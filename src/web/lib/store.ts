import { useSyncExternalStore } from 'react';

/** A value that code outside React sets, and components watch. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();
  private value: T;

  /** Rendered pages, and the first render that takes them over, always see `initial`. */
  constructor(readonly initial: T) {
    this.value = initial;
  }

  readonly get = (): T => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export const useStore = <T>(store: Store<T>): T =>
  useSyncExternalStore(store.subscribe, store.get, () => store.initial);
