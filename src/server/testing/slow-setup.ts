import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { canTest, findProgram } from './programs';

const works = (program, ...args) => spawnSync(program, args).status === 0;

export default function setup(project) {
  project.provide('hasRedis', canTest('Redis', findProgram('redis-server', 'valkey-server')));
  project.provide('hasCaddy', canTest('Caddy', findProgram('caddy')));
  project.provide('hasPgBouncer', canTest('PgBouncer', findProgram('pgbouncer')));
  project.provide('hasPrlimit', canTest('prlimit', works('prlimit', '--fsize=1', 'true')));
  // The mount exists only inside the new namespace, which ends with the command.
  const canMount = works('unshare', '--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir());
  project.provide('canMount', canTest('unshare --mount', canMount));
}
