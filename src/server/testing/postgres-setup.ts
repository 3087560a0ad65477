import { canTest, findProgram } from './programs';
import { startPostgres } from './services';

export default async function setup(project) {
  const postgres = canTest('PostgreSQL', findProgram('initdb')) ? await startPostgres() : null;
  project.provide('postgresUrl', postgres?.url ?? null);
  return () => postgres?.close();
}
