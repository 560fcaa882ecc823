import type { LaunchPlan } from '../plan/index.js';
import { buildModuleModel } from './module-model.js';
import render from './module.hbs';

export interface RenderOptions {
  /** The specifier by which the module imports the runtime. */
  runtime: string;
  /** `'js'` is the same ES module without types. */
  language: 'ts' | 'js';
}

/** The text of the generated module. */
export function renderModule(launchPlan: LaunchPlan, { runtime, language }: RenderOptions): string {
  return render({ ...buildModuleModel(launchPlan, runtime), typed: language === 'ts' });
}
