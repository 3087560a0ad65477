import { rmSync } from 'node:fs';
import { temporaryFolder } from './process';
import { canTest, findProgram } from './programs';

export default function setup(project) {
  const folder = (process.env.DORAK_TEST_FOLDER = temporaryFolder());
  project.provide('hasOpenSsl', canTest('OpenSSL', findProgram('openssl')));
  return () => rmSync(folder, { recursive: true });
}
