interface BabelOptions {
  babelrc?: unknown;
  configFile?: unknown;
  presets: unknown[];
  plugins: unknown[];
  parserOpts: { plugins: unknown[] };
}

/**
 * Up to its version 5, `@vitejs/plugin-react` passes JSX files through a Babel that cannot parse decorators, and lets
 * other plugins change that. Babel refuses two syntaxes for them, so a project that may have chosen one is left alone.
 */
export function reactBabel({ babelrc, configFile, presets, plugins, parserOpts }: BabelOptions): void {
  const names = [...plugins, ...parserOpts.plugins].map((entry): unknown =>
    Array.isArray(entry) ? entry[0] : entry,
  );
  const mayChoose = (name: unknown): boolean => typeof name !== 'string' || name.includes('decorators');
  if (babelrc || configFile || presets.length > 0 || names.some(mayChoose)) return;
  parserOpts.plugins = [...parserOpts.plugins, 'decorators-legacy'];
}
