import type { Socket } from 'node:net';
import pg from 'pg';

const READ_ONLY = '25006';

export const streamOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;

/**
 * After a failover, open connections still lead to the old primary, which can only read. One refused write
 * therefore closes them all: the idle ones at once, and the busy ones when they are released.
 */
function retireConnectionsOnFailover(pool: pg.Pool): void {
  const current = new Set<pg.PoolClient>();
  const idle = new WeakSet<pg.PoolClient>();
  pool.on('connect', (client) => {
    current.add(client);
    client.connection.on('errorMessage', (error: pg.DatabaseError) => {
      if (error.code !== READ_ONLY || !current.has(client)) return;
      const retired = [...current];
      current.clear();
      // An error is what makes the pool drop an idle connection.
      for (const other of retired) if (idle.has(other)) other.emit('error', error);
    });
  });
  pool.on('acquire', (client) => idle.delete(client));
  pool.on('release', (_, client) => {
    if (current.has(client)) idle.add(client);
    else void client.end();
  });
  pool.on('remove', (client) => current.delete(client));
}

export function createPool(connectionString: string, size: number, timeoutMs: number): pg.Pool {
  // Times, counts and sums all fit a JavaScript number, but the driver would hand them over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: size,
    // Statements are sent without waiting for the answer to the one before.
    pipeline: true,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  });
  // A lost connection also fails its query, which reports it. Without a listener, this event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => {
    client.on('error', () => undefined);
    streamOf(client).on('timeout', () => streamOf(client).destroy());
  });
  // The timeout is set on the socket, because the driver's own would return a connection to the pool in
  // mid-transaction.
  pool.on('acquire', (client) => streamOf(client).setTimeout(timeoutMs));
  pool.on('release', (_, client) => streamOf(client).setTimeout(0));
  retireConnectionsOnFailover(pool);
  return pool;
}
