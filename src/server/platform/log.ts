import { pino } from 'pino';
import type { Logger } from 'pino';
import pretty from 'pino-pretty';

/** Drivers attach queries, rows and connection details to their errors; only these fields are safe to keep. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: (error as { code?: unknown }).code,
    message: error.message,
    stack: error.stack,
  };
}

/** The log is written as JSON lines, or as readable text when the output is a terminal. */
export function createLog(level: string): Logger {
  const options = { level, serializers: { err: describeError } };
  return process.stdout.isTTY ? pino(options, pretty({ ignore: 'pid,hostname', sync: true })) : pino(options);
}
