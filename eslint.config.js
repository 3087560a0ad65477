import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
/** AssemblyScript looks like TypeScript, but its own compiler checks its types. */
const ASSEMBLY = '**/assembly/**';

const PHYSICAL_CLASS = String.raw`/(^|[\s:])-?((m|p)[lr]-|(left|right)-|text-(left|right)|(border|rounded)-[lr](-|\s|$))/`;

export default defineConfig(
  { ignores: ['dist', 'data', 'test-results', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...TESTS, ASSEMBLY],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  // Its 64-bit literals are exact.
  { files: [ASSEMBLY], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['src/web/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[`Literal[value=${PHYSICAL_CLASS}]`, `TemplateElement[value.raw=${PHYSICAL_CLASS}]`].map(
          (selector) => ({
            selector,
            message: 'Use start and end, not left and right, so that Arabic mirrors.',
          }),
        ),
        {
          selector: 'ImportDeclaration[source.value=/router$/] > [imported.name="navigate"]',
          message:
            'Use useNavigate from lib/page-visit, which never pulls a player back to a page that they have left.',
        },
      ],
    },
  },
);
