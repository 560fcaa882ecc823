import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatErrors,
  formatWarnings,
  generate,
  inspect,
  RUNTIMES,
  type GenerateOptions,
} from '@factotum/compiler';
import JSON5 from 'json5';

/** The part of Hvigor's node that these plugins use. Nothing is imported from Hvigor, which only DevEco Studio has. */
export interface HvigorNode {
  getNodeName(): string;
  getNodePath(): string;
  getContext(id: string): unknown;
  registerTask(task: {
    name: string;
    run: () => Promise<void>;
    dependencies: string[];
    postDependencies: string[];
  }): void;
  subNodes(callback: (node: HvigorNode) => void): void;
  afterNodeEvaluate(callback: (node: HvigorNode) => void): void;
}

export interface HvigorPlugin {
  pluginId: string;
  apply(node: HvigorNode): void | Promise<void>;
}

/** Relative paths start at the module's folder. */
export type HvigorOptions = Omit<GenerateOptions, 'cwd' | 'target'>;

interface ModuleContext {
  targets(callback: (target: { getTargetName(): string }) => void): void;
}

const MODULE_KINDS = ['hap', 'hsp', 'har'] as const;
type ModuleKind = (typeof MODULE_KINDS)[number];

/** Generates an entry's or a feature's graph before it is compiled. */
export function factotumHapPlugin(options?: HvigorOptions): HvigorPlugin {
  return modulePlugin('hap', options);
}

/** Checks a shared module's tasks, and generates its module. */
export function factotumHspPlugin(options?: HvigorOptions): HvigorPlugin {
  return modulePlugin('hsp', options);
}

/** Checks a static library's tasks, and generates its module. Pass `{ library: true }` for one that you publish. */
export function factotumHarPlugin(options?: HvigorOptions): HvigorPlugin {
  return modulePlugin('har', options);
}

/** Covers every module that depends on the runtime, from the project's root `hvigorfile.ts`. A module's own plugin takes precedence. */
export function factotumAppPlugin(options?: Pick<HvigorOptions, 'check' | 'cache'>): HvigorPlugin {
  return {
    pluginId: 'factotum.app',
    async apply(project) {
      const oldModules: HvigorNode[] = [];
      project.subNodes((node) => {
        if (!hasRuntime(node) && !hasRuntime(project)) return;
        if (hasOldHvigorfile(node)) oldModules.push(node);
        node.afterNodeEvaluate(() => {
          const context = MODULE_KINDS.map((kind) => contextOf(node, kind)).find(Boolean);
          if (context && !withOwnPlugin.has(node)) registerTasks(node, context, options);
        });
      });
      // Hvigor may call no hook of such a module, and so never say which target it builds.
      for (const node of oldModules) {
        await generateFor(node, options);
        await refuseIfTargetsDiffer(node, options);
      }
    },
  };
}

const withOwnPlugin = new WeakSet<HvigorNode>();

function modulePlugin(kind: ModuleKind, options?: HvigorOptions): HvigorPlugin {
  return {
    pluginId: `factotum.${kind}`,
    apply(node) {
      withOwnPlugin.add(node);
      // A module's context exists only once the module has been evaluated.
      node.afterNodeEvaluate(() => {
        const context = contextOf(node, kind);
        if (!context) throw new Error(wrongPlugin(node, kind));
        registerTasks(node, context, options);
      });
    },
  };
}

function contextOf(node: HvigorNode, kind: ModuleKind): ModuleContext | undefined {
  return node.getContext(`com.ohos.${kind}`) as ModuleContext | undefined;
}

/** The runtime may have any alias, but then its path or version names it. */
function hasRuntime(node: HvigorNode): boolean {
  const path = join(node.getNodePath(), 'oh-package.json5');
  if (!existsSync(path)) return false;
  const { dependencies } = JSON5.parse<{ dependencies?: Record<string, string> }>(readFileSync(path, 'utf8'));
  return Object.entries(dependencies ?? {}).some(
    ([alias, source]) => RUNTIMES.includes(alias) || /\bfactotum\b[^/]*$/.test(source),
  );
}

function hasOldHvigorfile(node: HvigorNode): boolean {
  return ['hvigorfile.ts', 'hvigorfile.js']
    .map((name) => join(node.getNodePath(), name))
    .some((path) => existsSync(path) && !/\bsystem\s*:/.test(readFileSync(path, 'utf8')));
}

/** Through `sourceRoots`, its own or a library's, another target may have other tasks than the default one. */
async function refuseIfTargetsDiffer(node: HvigorNode, options?: GenerateOptions): Promise<void> {
  const cwd = node.getNodePath();
  const path = join(cwd, 'build-profile.json5');
  if (!existsSync(path)) return;
  const { targets = [] } = JSON5.parse<{ targets?: { name: string }[] }>(readFileSync(path, 'utf8'));
  const graphsOf = async (target: string): Promise<string> =>
    JSON.stringify((await inspect({ ...options, cwd, target })).graphs);
  for (const { name } of targets.filter((target) => target.name !== 'default')) {
    if ((await graphsOf(name)) === (await graphsOf('default'))) continue;
    throw new Error(
      `The target ${name} has tasks of its own, but Factotum can generate only for the default target of ${node.getNodeName()}, whose hvigorfile has the old form, which takes no plugins. Make it "export default { system: hapTasks, plugins: [] }", with harTasks or hspTasks in a library.`,
    );
  }
}

function wrongPlugin(node: HvigorNode, used: ModuleKind): string {
  const nameOf = (kind: string): string => `factotum${kind[0].toUpperCase()}${kind.slice(1)}Plugin()`;
  const right = MODULE_KINDS.find((kind) => contextOf(node, kind)) ?? 'app';
  return `${node.getNodeName()} is no ${used.toUpperCase()} module. In its hvigorfile.ts, use ${nameOf(right)} in place of ${nameOf(used)}.`;
}

function registerTasks(node: HvigorNode, context: ModuleContext, options?: HvigorOptions): void {
  context.targets((target) => {
    const targetName = target.getTargetName();
    node.registerTask({
      name: `${targetName}@FactotumPluginTask`,
      dependencies: [`${targetName}@PreBuild`],
      postDependencies: [`${targetName}@MergeProfile`],
      run: () => generateFor(node, { ...options, target: targetName }),
    });
  });
}

async function generateFor(node: HvigorNode, options?: GenerateOptions): Promise<void> {
  const result = await generate({ ...options, cwd: node.getNodePath() });
  if (result.warnings.length > 0) console.warn(await formatWarnings(result));
  if (!result.ok)
    throw new Error(`Factotum found errors in ${node.getNodeName()}:\n\n${await formatErrors(result)}`);
}
