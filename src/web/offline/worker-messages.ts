import type { GameType } from '../../games/catalog';
import type { BotTask } from '../../games/questions';

export type WorkerTask =
  | BotTask
  | { to: 'fillIn'; gameType: GameType; seen: readonly unknown[] }
  | { to: 'keepFiles'; gameType: GameType; optionValues: unknown[] };

export interface WorkerRequest {
  id: number;
  task: WorkerTask;
}

export interface WorkerReply {
  id: number;
  answer?: unknown;
  error?: 'missing_file' | 'engine_failed';
}
