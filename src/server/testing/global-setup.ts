import { rmSync } from 'node:fs';
import { temporaryFolder } from './process';
import { canTest, findProgram } from './programs';

export default function setup(project) {
  const folder = temporaryFolder();
  process.env.DORAK_TEST_FOLDER = folder;
  project.provide('hasOpenSsl', canTest('OpenSSL', findProgram('openssl')));
  return () => rmSync(folder, { recursive: true });
}
