import type { LaunchPlan } from '../plan/index.js';
import renderResults from './arkts-results.hbs';
import renderArkTs from './arkts.hbs';
import { buildModuleModel } from './module-model.js';
import render from './module.hbs';

export interface RenderOptions {
  /** The specifier by which the module imports the runtime. */
  runtime: string;
  /** `'js'` is the same ES module without types. */
  language: 'ts' | 'js' | 'arkts';
  /** `false` leaves only the types of results, for a library whose graph is complete only in an app. */
  launchable?: boolean;
}

/** The text of the generated module. */
export function renderModule(
  launchPlan: LaunchPlan,
  { runtime, language, launchable = true }: RenderOptions,
): string {
  const model = { ...buildModuleModel(launchPlan, runtime), launchable };
  return language === 'arkts' ? renderArkTs(model) : render({ ...model, typed: language === 'ts' });
}

/** ArkTS has no augmentation, so its results are typed by getters. Tasks import them, so they import only types. */
export function renderArkTsResults(launchPlan: LaunchPlan, runtime: string): string {
  const model = buildModuleModel(launchPlan, runtime);
  const results = model.tasks.filter(({ getter, local, generic }) => getter && local && !generic);
  return renderResults({ ...model, results });
}
