import { Job } from './job';

/** This kind of job begins tasks that may take minutes, and its next run does not wait for them. */
export class ParallelJob extends Job {
  private readonly tasks = new Set<Promise<void>>();

  /** Tracks a task until it ends. The task must catch and report its own failure. */
  begin(task: Promise<void>): void {
    this.tasks.add(task);
    void task.then(() => this.tasks.delete(task));
  }

  override async run(): Promise<void> {
    await super.run();
    await Promise.all(this.tasks);
  }

  override async stop(): Promise<void> {
    await super.stop();
    await Promise.all(this.tasks);
  }
}
