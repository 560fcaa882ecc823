import { formatErrors, formatWarnings, generate } from '@factotum/compiler';
import type { GenerateOptions, GenerateResult } from '@factotum/compiler';
import type { Configuration } from 'webpack';
import { restartOnEdit } from './hooks/next-dev.js';
import { checkCompilation } from './hooks/webpack.js';
import { checkOptions, inProject } from './options.js';

type ConfigFunction<Config> = (phase: string, context: never) => Config | Promise<Config>;
type WebpackHook = (settings: Configuration, context: unknown) => Configuration;

/** Factotum for Next.js: generates before a build, and restarts the dev server when a task's code changes. */
export default function withFactotum<Config extends object>(
  config: Config | ConfigFunction<Config>,
  options: GenerateOptions = {},
): ConfigFunction<Config> {
  checkOptions(options);
  return async (phase, context) => {
    const resolved = async (): Promise<Config> =>
      typeof config === 'function' ? config(phase, context) : config;
    const isBuild = phase === 'phase-production-build';
    if (!isBuild && phase !== 'phase-development-server') return resolved();
    const projectOptions = inProject(options, process.cwd());
    const result = await generate(projectOptions);
    if (result.warnings.length > 0) console.warn(await formatWarnings(result));
    if (!result.ok) throw new Error(await formatErrors(result));
    if (!isBuild) await restartOnEdit(projectOptions);
    // Turbopack shows its bundle to no plugin, and refuses a config that has a `webpack` hook.
    return isBuild && !process.env.TURBOPACK ? withBundleCheck(await resolved(), result) : resolved();
  };
}

function withBundleCheck<Config extends object>(config: Config, result: GenerateResult): Config {
  const { webpack: own } = config as { webpack?: WebpackHook };
  const webpack: WebpackHook = (settings, context) => {
    (settings.plugins ??= []).push({
      apply: ({ hooks }) =>
        hooks.thisCompilation.tap('factotum', (each) => checkCompilation(each, { ...result, warnings: [] })),
    });
    return own ? own(settings, context) : settings;
  };
  return { ...config, webpack };
}
