import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Which workspace packages each package may import. */
const WORKSPACE_IMPORTS = {
  runtime: [],
  graph: ['runtime'],
  compiler: ['graph'],
  cli: ['compiler', 'viewer'],
  plugins: ['compiler'],
  viewer: ['graph', 'runtime'],
  playbook: ['graph', 'runtime'],
  server: ['graph', 'runtime', 'viewer'],
};

const FURTHER_LIMITS = {
  runtime: [{ regex: '^[^.]', message: 'The runtime has no dependencies, and runs without Node.' }],
  graph: [
    { regex: '^node:', message: 'The graph package does no I/O.' },
    { regex: '^@factotum/runtime', allowTypeImports: true, message: "Import only the runtime's types." },
  ],
};

const importTable = Object.entries(WORKSPACE_IMPORTS).map(([name, allowed]) => ({
  files: [`packages/${name}/src/**/*.{ts,tsx}`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@factotum/(?!(${allowed.join('|')})(/|$))`,
            message: `Of the workspace, ${name} may import: ${allowed.join(', ') || 'nothing'}.`,
          },
          { regex: '^(\\.\\./)+\\w+/src/', message: 'Import another package by its name.' },
          ...(FURTHER_LIMITS[name] ?? []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  // Fixtures are inputs to the compiler, and some are wrong on purpose.
  { ignores: ['**/dist/', 'fixtures/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['packages/*/src/**/*.{ts,tsx}', 'bench/src/**/*.ts'],
    ignores: ['**/*.d.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  importTable,
);
