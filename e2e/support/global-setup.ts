import { rmSync } from 'node:fs';
import { temporaryFolder } from '../../src/server/testing/process';

export default function setup() {
  const folder = (process.env.DORAK_TEST_FOLDER = temporaryFolder());
  return () => rmSync(folder, { recursive: true });
}
