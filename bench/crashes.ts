import { killUnderLoad } from '../src/server/testing/crash';
import { DATABASES, withNewDatabase } from './databases';

export default async function crashes(): Promise<void> {
  for (const name of DATABASES) {
    const { moves, finished, faults } = await withNewDatabase(name, (env) =>
      killUnderLoad(env, { rounds: 50, pairs: 20 }),
    );
    console.log(
      `${name}: 50 kills, ${moves} acked moves, ${finished} finished games, ${faults.length} faults`,
    );
    for (const fault of faults) console.log(`  ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
