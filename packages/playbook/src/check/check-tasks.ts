import type { Diagnostic } from '@factotum/graph';
import { Code } from '../codes.js';
import type { Host } from '../inventory/inventory.js';
import { findHandlers, missingHandler } from '../playbook/handlers.js';
import { includedName, readIncluded } from '../playbook/includes.js';
import { actionNameOf, metaCommandOf } from '../playbook/invocation.js';
import { TEXTS } from '../playbook/keywords.js';
import { noLogOf } from '../playbook/lineage.js';
import { copyAssets, type Task, type TaskList } from '../playbook/model.js';
import type { Reading } from '../playbook/project.js';
import { literalOf } from '../source/templates.js';
import type { VariableSet } from '../template/scope.js';
import { Computed } from '../template/template.js';
import { toText, type Dict } from '../template/value.js';
import { namesAddedBy } from './added-names.js';
import { badSettingsIn, checkJinja, checkLoop, checkName, checkWork } from './check-task.js';
import { Foresight } from './foresight.js';

/** A host that stands for all that are like it, and whether it is sure to get this far unless something fails. */
interface Visitor {
  host: Host;
  alike: Host[];
  isSure: boolean;
}

/** The host of a play for which the inventory has none. */
export const ANY_HOST: Host = { name: 'any-host', variables: new Map(), groups: new Set() };
/** Up to this many hosts that are alike are looked at one by one, if that may settle a doubt. */
const MAX_SINGLED_OUT = 100;

/** Goes through tasks as a run would, and looks for what it cannot do. */
export class TaskCheck {
  /** For `--start-at-task`. */
  skipsUntil?: Task;
  /** The problems that draw only a warning, because the inventory has no host for the play. */
  doubted: string[] = [];
  changesInventory = false;
  /** The hosts and groups that the tasks are sure to add. */
  readonly addedNames: string[] = [];
  private readonly visitors: Visitor[];
  private readonly topics = new Map<string, Task>();
  private readonly openIncludes = new Set<string>();
  private hasUnreadRole = false;
  private mayHaveEnded = false;

  constructor(
    private readonly reading: Reading,
    private readonly foresight: Foresight,
    hosts: Host[],
    isSure: boolean,
    /** A run reads each include when it gets there, and checks it then. */
    private readonly readsIncludes = true,
  ) {
    this.visitors = this.kindsOf(hosts).map((alike) => ({ host: alike[0], alike, isSure }));
  }

  list(list: TaskList | undefined, visitors = this.visitors): void {
    for (const item of list?.items ?? []) {
      if (item.kind === 'task') this.task(item, visitors);
      // A rescue is needed most when it is least expected, so it is held to the same as its block.
      else for (const section of [item.body, item.rescue, item.always]) this.list(section, visitors);
    }
  }

  /** Those that the tasks so far may notify. */
  handlers(): void {
    const { assets, variables } = this.reading;
    const checked = new Set<Task>();
    for (const [topic, from] of this.topics) {
      const handlers = findHandlers(topic, assets, (task) =>
        this.foresight.scopeOf(variables.layers({ assets, task })),
      );
      const hasOpenName = assets.handlers.flat().some(({ title }) => typeof title === 'object');
      if (handlers.length === 0 && !this.hasUnreadRole && !hasOpenName)
        this.warn(missingHandler(topic, from.location));
      for (const handler of handlers) if (!checked.has(handler) && checked.add(handler)) this.task(handler);
    }
  }

  task(task: Task, visitors = this.visitors): void {
    if (noLogOf(task.lineage) !== false) this.reading.sources.secrets.areExpected = true;
    if (task === this.skipsUntil) this.skipsUntil = undefined;
    if (!task.isSelected || this.skipsUntil) return;
    const { reading, foresight } = this;
    this.asSureAs(this.openIncludes.size === 0 || visitors.some(({ isSure }) => isSure), () =>
      checkName(task, reading),
    );
    const arrived = visitors.flatMap((visitor) => this.visitAll(task, visitor) ?? []);
    if (arrived.length === 0) return;

    const action = actionNameOf(task.invocation);
    const topics = TEXTS.parse(literalOf(task.lineage.keywords.get('notify')?.[0] ?? []) ?? []) ?? [];
    for (const topic of topics) if (!this.topics.has(topic)) this.topics.set(topic, task);
    if (action === 'add_host' || action === 'group_by') {
      this.changesInventory = true;
      if (arrived.some(({ isSure }) => isSure)) this.addedNames.push(...namesAddedBy(task));
    }
    if (metaCommandOf(task.invocation)?.startsWith('end_')) this.mayHaveEnded = true;
    if (metaCommandOf(task.invocation) === 'refresh_inventory') {
      this.changesInventory = true;
      foresight.forgetAll();
    }
    foresight.pass(task);
    if (task.inclusion) this.include(task, arrived);
  }

  private visitAll(task: Task, visitor: Visitor): Visitor | undefined {
    const { alike } = visitor;
    const doubts: Diagnostic[] = [];
    const arrived = this.visit(task, visitor, doubts);
    if (doubts.length > 0 && alike.length > 1 && alike.length <= MAX_SINGLED_OUT) {
      doubts.length = 0;
      for (const host of alike) this.visit(task, { ...visitor, host, alike: [host] }, doubts);
    }
    for (const doubt of doubts) this.warn(doubt);
    return arrived;
  }

  /** Gives nothing if the host is sure to skip the task. */
  private visit(
    task: Task,
    { host, alike, isSure: wasSure }: Visitor,
    doubts: Diagnostic[],
  ): Visitor | undefined {
    const { reading, foresight } = this;
    const { variables, assets, sources } = reading;
    const layers = variables.layers({
      assets,
      task,
      host,
      above: [unknownItem(task)],
    });
    const scope = foresight.scopeOf(layers);
    const isAlone = alike.length === 1 && host !== ANY_HOST;
    const ofHost = isAlone
      ? []
      : layers.filter((layer) => layer === host.variables || layer.has('inventory_hostname'));
    const check = (isSure: boolean, report: () => void): void =>
      this.asSureAs(isSure, report, (doubt) => doubts.push(doubt));
    let isSure = wasSure && !this.mayHaveEnded;
    if (task.loop) {
      const items =
        task.loop.lookup && !/^(items|list|dict)$/.test(task.loop.lookup)
          ? undefined
          : foresight.valueOf(task.loop.items, layers, ofHost);
      if (toText(items ?? '').match(/^(\[\]|\{\})$/)) return undefined;
      check(isSure && task.lineage.when.length === 0, () => checkLoop(task, scope, sources));
      isSure &&= items !== undefined || Array.isArray(task.loop.items);
    }
    for (const condition of task.lineage.when) {
      check(isSure, () => checkJinja(condition, scope, task, sources));
      const holds = foresight.holds(condition, layers, ofHost);
      if (holds === false) return undefined;
      isSure &&= holds === true;
    }
    const errors = sources.diagnostics.length;
    check(isSure, () => {
      for (const problem of sources.tentatively(() => checkWork(task, layers, scope, reading))[1]) {
        if (this.doubted.includes(problem.code)) doubts.push(problem);
        else sources.add(problem);
      }
    });
    if (foresight.isHazy && sources.diagnostics.length === errors)
      check(false, () => checkWork(task, layers, foresight.scopeOf(layers, true), reading));
    return { host, alike, isSure };
  }

  private include(task: Task, visitors: Visitor[]): void {
    const { reading, foresight } = this;
    const args = this.readsIncludes ? (literalOf(task.invocation.written) as Dict | undefined) : undefined;
    const key = args && `${includedName(task, args, reading)} ${toText(args.get('tasks_from') ?? '')}`;
    if (!args || this.openIncludes.has(key!)) {
      foresight.forgetAll();
      this.changesInventory = true;
      this.hasUnreadRole = true;
      return;
    }
    const [list, problems] = reading.sources.tentatively(() =>
      readIncluded(task, args, unknownItem(task), reading),
    );
    const isSure = visitors.some((visitor) => visitor.isSure);
    // An earlier task may fetch or write what is missing now.
    for (const problem of problems)
      this.asSureAs(isSure && problem.code !== Code.UnreadableFile, () => reading.sources.add(problem));
    this.openIncludes.add(key!);
    if (problems.length === 0) this.list(list, visitors);
    else foresight.forgetAll();
    this.openIncludes.delete(key!);
  }

  /** What `check` reports is an error if the run is sure to meet it, and otherwise a warning. */
  private asSureAs(
    isSure: boolean,
    check: () => void,
    onDoubt = (doubt: Diagnostic): unknown => this.warn(doubt),
  ): void {
    if (isSure) check();
    else if (this.readsIncludes)
      this.reading.sources.tentatively(check)[1].forEach((doubt) => onDoubt(doubt));
  }

  private warn({ message, places: [place] }: Diagnostic): void {
    const where = place ? `${place.file}:${place.line}: ` : '';
    this.reading.sources.warnings.add(`${where}${message}. The run fails if it gets there.`);
  }

  /** Hosts are alike if they have the same groups' variables, files of variables, and names of their own variables. */
  private kindsOf(hosts: Host[]): Host[][] {
    const { variables, assets } = this.reading;
    const ids = new Map<object, number>();
    const idOf = (layer: object): number => ids.get(layer) ?? ids.set(layer, ids.size).size - 1;
    const kinds = new Map<string, Host[]>();
    for (const host of hosts) {
      const layers = variables.inventory
        .layersOf(host, assets.folder)
        .filter((layer) => !layer.has('inventory_hostname') && layer !== host.variables);
      const own = [...host.variables].map(([name, value]) =>
        typeof value === 'object' && value ? idOf(value) : name,
      );
      const kind = JSON.stringify([layers.map(idOf), own, badSettingsIn(host.variables)]);
      if (!kinds.get(kind)?.push(host)) kinds.set(kind, [host]);
    }
    return [...kinds.values()];
  }
}

/** A loop's variable hides any other of its name, and its value is not known yet. */
function unknownItem({ loop }: Task): VariableSet {
  const name = loop?.keywords.get('loop_var')?.[0] ?? 'item';
  return new Map(loop && typeof name === 'string' ? [[name, new Computed(() => null)]] : []);
}

/** Refuses, before any of it runs, what a file or role that was included just now is sure to need and cannot have. */
export function checkIncluded(list: TaskList, hosts: Host[], reading: Reading): void {
  const foresight = new Foresight(reading);
  foresight.forgetAll();
  new TaskCheck({ ...reading, assets: copyAssets(reading.assets) }, foresight, hosts, true, false).list(list);
}
