import type { Plugin } from 'vite';

/**
 * Asks Chrome to compile each file's functions on another thread while the file arrives. It would otherwise stop the
 * page to compile each function when it is first called. The request counts only on a file's first line.
 */
export const compileAhead = (): Plugin => ({
  name: 'dorak:compile-ahead',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const output of Object.values(bundle))
        if (output.type === 'chunk') output.code = `//# allFunctionsCalledOnLoad\n${output.code}`;
    },
  },
});
