import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Which workspace packages each package may import. */
const WORKSPACE_IMPORTS = {
  runtime: [],
  graph: ['runtime'],
  cache: [],
  compiler: ['cache', 'graph', 'runtime'],
  cli: ['compiler', 'dev', 'viewer'],
  dev: ['cache', 'compiler', 'plugins', 'runtime'],
  plugins: ['cache', 'compiler'],
  viewer: ['graph', 'runtime'],
  playbook: ['cache', 'graph', 'runtime'],
  server: ['cache', 'graph', 'runtime', 'viewer'],
};

/** The compiler's folders. Each may import only those before it, and only through their `index.ts`. */
const COMPILER_LAYERS = `model disk settings packages sources syntax modules evaluate link read plan emit
  print generator watch`.split(/\s+/);

/** The server's folders and root modules. Each may import only those before it. */
const SERVER_LAYERS = `model client monitor settings queues functions threads drivers programs runs schedules
  invoke node http server main bin`.split(/\s+/);

const RUNTIME_TYPES = {
  regex: '^@factotum/runtime',
  allowTypeImports: true,
  message: "Import only the runtime's types.",
};

const FURTHER_LIMITS = {
  compiler: [RUNTIME_TYPES],
  runtime: [{ regex: '^[^.]', message: 'The runtime has no dependencies, and runs without Node.' }],
  graph: [{ regex: '^node:', message: 'The graph package does no I/O.' }, RUNTIME_TYPES],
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
          { regex: '^@factotum/compiler/', message: "Use the compiler's door, its index.ts." },
          { regex: '^(\\.\\./)+\\w+/src/', message: 'Import another package by its name.' },
          ...(FURTHER_LIMITS[name] ?? []),
        ],
      },
    ],
  },
}));

const compilerLayers = COMPILER_LAYERS.map((folder, position) => {
  const doors = COMPILER_LAYERS.slice(0, position).map((lower) => `${lower}/index`);
  if (folder === 'generator') doors.push('pipeline');
  const message = `Of the compiler, ${folder} may import: ${doors.join(', ') || 'nothing'}.`;
  return {
    files: [`packages/compiler/src/${folder}/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: `^\\.\\./(?!(${doors.join('|')})\\.js$)`, message }] },
      ],
    },
  };
});

const serverLayers = SERVER_LAYERS.slice(0, -1).map((layer, position) => {
  const regex = `^(\\./|(\\.\\./)+)(${SERVER_LAYERS.slice(position + 1).join('|')})(/|\\.js$)`;
  const message = `Of the server, ${layer} may import: ${SERVER_LAYERS.slice(0, position).join(', ') || 'nothing'}.`;
  const forbid = (files, pattern) => ({
    files: [`packages/server/src/${files}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: pattern, message }] }] },
  });
  return [forbid(`${layer}.ts`, regex), forbid(`${layer}/**/*.{ts,tsx}`, `(?=^\\.\\./)${regex}`)];
});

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
  compilerLayers,
  serverLayers,
);
