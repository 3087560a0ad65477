import type * as z from 'zod/mini';
import type { Span } from '../../platform/calendar';
import type { Core } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';

interface Source<Key, Value> {
  schema: z.ZodMiniType<Value>;
  make(key: Key, day: string): Promise<Value>;
  read(sql: Sql, key: Key, day: string): Promise<{ json: string } | undefined>;
  /** It must leave a row that is already there as it is. */
  insert(sql: Sql, key: Key, day: Span, json: string): Promise<unknown>;
}

/** Supplies something that is the same for everyone all day. It is made when it is first asked for, unless it was prepared. */
export class OnceADay<Key, Value> {
  private readonly latest = new Map<Key, { day: string; value: Promise<Value> }>();

  constructor(
    private readonly db: Core['db'],
    private readonly source: Source<Key, Value>,
  ) {}

  get(key: Key, day: Span): Promise<Value> {
    const known = this.latest.get(key);
    if (known?.day === day.firstDay) return known.value;
    const value = this.readOrMake(key, day);
    this.latest.set(key, { day: day.firstDay, value });
    value.catch(() => this.latest.delete(key));
    return value;
  }

  /** Makes the next day's ahead of time, if this server has been asked for the day's own. */
  async prepare(day: Span, next: Span): Promise<void> {
    for (const [key, known] of this.latest) if (known.day === day.firstDay) await this.readOrMake(key, next);
  }

  /** If two servers make it at once, both use the one that was stored first. */
  private async readOrMake(key: Key, day: Span): Promise<Value> {
    const { db, source } = this;
    const row = await source.read(db.read, key, day.firstDay);
    if (row) return parseJson(source.schema, row.json);
    const json = JSON.stringify(source.schema.parse(await source.make(key, day.firstDay)));
    await db.transaction(({ sql }) => source.insert(sql, key, day, json));
    return this.readOrMake(key, day);
  }
}
