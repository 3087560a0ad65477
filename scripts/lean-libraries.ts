import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** Leaves out of a build what libraries carry only for development, and would send to every phone. */
export const leanLibraries = (): Plugin => ({
  name: 'lean-libraries',
  apply: 'build',
  // The router exports only its development build, with warnings and an error screen.
  config() {
    const router = dirname(createRequire(import.meta.url).resolve('react-router/package.json'));
    return { resolve: { alias: { 'react-router': join(router, 'dist/production/index.mjs') } } };
  },
  // Each stroke of an icon has a random key, which does not compress and only quiets a warning of React's.
  transform: {
    filter: { id: /lucide-react\/dist\/esm\/icons\// },
    handler: (code) => code.replaceAll(/,\s+key: "\w+"/g, ''),
  },
});
