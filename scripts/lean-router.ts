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
        // A link can prefetch its page only in the framework, which the site does not use.
        .replace('shouldPrefetch && !isAbsolute', 'false')
        .replace(/= usePrefetchBehavior\([^)]*\)/, '= []'),
  },
});
