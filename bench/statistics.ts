import { readFileSync, readdirSync } from 'node:fs';

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const round = (value: number, digits = 1): number => Number(value.toFixed(digits));

export type Row = Record<string, number>;

/** Measures each in turn, several times over, so that a slow minute falls on all of them. Prints every run. */
export async function mediansOf(
  runs: number,
  measures: Record<string, () => Promise<Row>>,
): Promise<Record<string, Row>> {
  const results: Record<string, Row[]> = {};
  for (let run = 1; run <= runs; run++) {
    for (const [name, measure] of Object.entries(measures)) {
      const row = await measure();
      (results[name] ??= []).push(row);
      console.log(`  ${run}. ${name}: ${Object.values(row).join(', ')}`);
    }
  }
  const medians = (rows: Row[]): Row =>
    Object.fromEntries(
      Object.keys(rows[0]!).map((column) => [column, median(rows.map((row) => row[column]!))]),
    );
  return Object.fromEntries(Object.entries(results).map(([name, rows]) => [name, medians(rows)]));
}

export const summary = (times: number[]): object => ({
  count: times.length,
  'p50 ms': round(median(times)),
  'p95 ms': round(percentile(times, 0.95)),
  'max ms': round(Math.max(...times)),
});

export async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await work();
  times.push(performance.now() - began);
  return result;
}

export function footprint(pid: number): Record<'threads' | 'MB' | 'peak MB', number> {
  const megabytes = (field: string): number =>
    Math.round(
      Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
    );
  return {
    threads: readdirSync(`/proc/${pid}/task`).length,
    MB: megabytes('VmRSS'),
    'peak MB': megabytes('VmHWM'),
  };
}
