import type { Plugin } from 'vite';

const PURE = '/* @__PURE__ */';

/**
 * React Router ships its forms, data loading and framework in one file, written so that a bundler must keep them all.
 * This marks those definitions as free of side effects, so that only what the site uses is built. If a later version
 * is written differently nothing breaks, and the pages' budgets show the loss.
 */
export const leanRouter = (): Plugin => ({
  name: 'lean-router',
  transform: {
    filter: { id: /react-router\/dist\/production\/chunk-\w+\.mjs$/ },
    handler: (code) =>
      code
        .replace(/^\w+\.displayName = "[\w.]+";$/gm, '')
        .replace(/^(var \w+ =) (React\d*\.(?:forwardRef|memo|createContext)\()/gm, `$1 ${PURE} $2`)
        .replace(/^(var \w+ =) (class extends React\d*\.Component \{.*?^\});/gms, `$1 ${PURE} (() => $2)();`)
        // These branches need a data router or the framework, and the site uses neither.
        .replace('let dataRouterState = dataRouterOpts?.state;', 'const dataRouterState = void 0;')
        .replace('isDataRoute ? useNavigateStable() :', '')
        .replace('routerState != null &&', 'false &&')
        .replace('shouldPrefetch && !isAbsolute', 'false')
        .replace(/= usePrefetchBehavior\([^)]*\)/, '= []'),
  },
});
