import type { Plugin } from 'vite';

const PURE = '/* @__PURE__ */';

/**
 * Each of these is replaced by the value that it always has under `BrowserRouter` and `StaticRouter`. It would have
 * another only with a data router or the framework, whose imports `eslint.config.js` forbids.
 */
const CONSTANTS: [source: string | RegExp, value: string][] = [
  ['let dataRouterState = dataRouterOpts?.state;', 'const dataRouterState = void 0;'],
  ['isDataRoute ? useNavigateStable() : useNavigateUnstable()', 'useNavigateUnstable()'],
  ['let isTransitioning = routerState != null &&', 'let isTransitioning = false &&'],
  ['return shouldPrefetch && !isAbsolute ?', 'return false ?'],
  [/= usePrefetchBehavior\(\s*prefetch,\s*rest\s*\)/, '= []'],
];

function replaceOnce(code: string, [source, value]: (typeof CONSTANTS)[number]): string {
  const parts = code.split(source);
  if (parts.length !== 2)
    throw new Error(
      `React Router has changed at "${source}". Check scripts/lean-router.ts against its source.`,
    );
  return parts.join(value);
}

/** These marks only let the bundler drop a definition that nothing uses. */
const markPure = (code: string): string =>
  code
    .replace(/^\w+\.displayName = "[\w.]+";$/gm, '')
    .replace(/^(var \w+ =) (React\d*\.(?:forwardRef|memo|createContext)\()/gm, `$1 ${PURE} $2`)
    .replace(/^(var \w+ =) (class extends React\d*\.Component \{.*?^\});/gms, `$1 ${PURE} (() => $2)();`);

/**
 * React Router ships its forms, data loading and framework in one file, written so that a bundler must keep them all.
 * This lets the build leave them out, which saves every page about 4 kB.
 */
export const leanRouter = (): Plugin => ({
  name: 'lean-router',
  transform: {
    filter: { id: /react-router\/dist\/production\/chunk-\w+\.mjs$/ },
    handler: (code) =>
      markPure(code.includes('function useNavigate(') ? CONSTANTS.reduce(replaceOnce, code) : code),
  },
});
