import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import { OperatorError } from '../operator-error';

export class Metrics {
  private readonly registry = new Registry();
  private server: Server | null = null;

  readonly moves = this.counter('moves_total', 'Moves stored', []);
  readonly endings = this.counter('matches_ended_total', 'Matches ended', ['game', 'kind', 'reason']);
  readonly refusals = this.counter('socket_refusals_total', 'Socket events refused', ['code']);
  readonly mails = this.counter('mails_total', 'Attempts to send a mail', ['outcome']);
  readonly pushes = this.counter('pushes_total', 'Attempts to send a push', ['outcome']);
  readonly requests = new Histogram({
    name: 'dorak_http_request_seconds',
    help: 'Time to answer an HTTP request',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.02, 0.1, 0.5, 2],
    registers: [this.registry],
  });

  /** Adds a metric that is read only when Prometheus asks. If reading it fails, its value is NaN. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name: `dorak_${name}`,
      help,
      registers: [this.registry],
      collect: async () => gauge.set(await Promise.resolve(read()).catch(() => NaN)),
    });
  }

  /** The metrics are served on a port of their own, so that no proxy rule is needed to hide them from the public. */
  async listen(host: string, port: number): Promise<void> {
    collectDefaultMetrics({ register: this.registry });
    this.server = createServer((request, response) => {
      if (request.url !== '/metrics') {
        response.writeHead(404).end();
        return;
      }
      void this.registry
        .metrics()
        .then((text) => response.setHeader('content-type', this.registry.contentType).end(text));
    });
    await once(this.server.listen(port, host), 'listening').catch((error: Error) => {
      throw new OperatorError(`METRICS_PORT cannot be used: ${error.message}`);
    });
  }

  close(): void {
    this.server?.close().closeAllConnections();
  }

  private counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name: `dorak_${name}`, help, labelNames, registers: [this.registry] });
  }
}
