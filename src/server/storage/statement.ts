import type { Compilable, Kysely } from 'kysely';
import type { Tables } from './tables';

/** These lock rows on PostgreSQL. SQLite has only one writer, so there they leave the query unchanged. */
export interface RowLocks {
  /** Makes a query lock the rows that it reads until the transaction ends. Other rows may still refer to them. */
  forUpdate: <Query extends { forNoKeyUpdate(): Query }>(query: Query) => Query;
  /** Works like `forUpdate`, but skips the rows that another transaction has locked rather than waiting for them. */
  forUpdateIfFree: <Query extends { forNoKeyUpdate(): Query; skipLocked(): Query }>(query: Query) => Query;
}

export interface Dialect {
  name: 'sqlite' | 'postgres';
  sql: Kysely<Tables>;
  locks: RowLocks;
}

type Build<Params, Row> = (sql: Kysely<Tables>, params: Params, locks: RowLocks) => Compilable<Row>;

interface Compiled<Params> {
  text: string;
  readers: ((params: Params) => unknown)[];
}

const PLACEHOLDER = '\0';
let count = 0;

const isPlaceholder = (value: unknown): value is string =>
  typeof value === 'string' && value.startsWith(PLACEHOLDER);

/**
 * SQLite plans a statement again at every run if a parameter's value might let it use a partial index. A plus sign
 * makes the parameter an expression, whose value the planner does not look at.
 */
function hideFromPlanner(text: string, parameters: readonly unknown[]): string {
  let index = 0;
  return text.replaceAll('?', () => (isPlaceholder(parameters[index++]) ? '+?' : '?'));
}

export class Statement<Params extends object, Row> {
  readonly name = `s${count++}`;
  private readonly compiled: Partial<Record<Dialect['name'], Compiled<Params>>> = {};

  constructor(private readonly build: Build<Params, Row>) {}

  bind(dialect: Dialect, params: Params): { text: string; values: unknown[] } {
    this.compiled[dialect.name] ??= this.compile(dialect, params);
    const { text, readers } = this.compiled[dialect.name]!;
    return { text, values: readers.map((read) => read(params)) };
  }

  private compile({ name, sql, locks }: Dialect, example: Params): Compiled<Params> {
    const placeholders = Object.fromEntries(Object.keys(example).map((key) => [key, PLACEHOLDER + key]));
    const { sql: text, parameters } = this.build(sql, placeholders as Params, locks).compile();
    const readers = parameters.map((value) => {
      if (!isPlaceholder(value)) return () => value;
      const key = value.slice(1) as keyof Params;
      return (params: Params) => params[key];
    });
    return { text: name === 'sqlite' ? hideFromPlanner(text, parameters) : text, readers };
  }
}

/**
 * Defines a query that runs often. It is built only once, with placeholders for its parameters, because building a
 * query costs more than running it. `build` must therefore only pass the parameters on, and never inspect them.
 */
export const statement = <Params extends object, Row>(build: Build<Params, Row>): Statement<Params, Row> =>
  new Statement(build);
