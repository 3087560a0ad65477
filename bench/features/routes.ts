// The web app's routes name its pages, and only the bundler can load them.
import type * as Routes from '../../src/web/app/routes';
import { withBundled } from '../bundled';

export const { ROUTES, findRoute } = await withBundled('/src/web/app/routes.ts', (routes: typeof Routes) =>
  Promise.resolve({ ...routes }),
);
