import { Code } from '../codes.js';
import type { Host } from '../inventory/inventory.js';
import type { Options } from '../options.js';
import { gathersFacts, wantsFacts } from '../playbook/facts.js';
import { keyword } from '../playbook/keywords.js';
import { copyAssets, type Play, type Task } from '../playbook/model.js';
import { hostsOfPlay } from '../playbook/play-hosts.js';
import type { Playbook, Project } from '../playbook/project.js';
import { startingTaskOf } from '../playbook/titles.js';
import { literalOf } from '../source/templates.js';
import { TemplateError } from '../template/value.js';
import { isForAnyOf } from './added-names.js';
import { ANY_HOST, TaskCheck } from './check-tasks.js';
import { Foresight } from './foresight.js';

/** Those that exist though no facts are gathered. */
const NO_FACT =
  /^ansible_(host|port|user|connection|version|forks|limit|verbosity|managed|config_file|search_path|inventory_sources|playbook_python|collection_name|index_var|(check|diff)_mode|(run|skip)_tags|(play|role|parent|dependent|loop|failed|ssh|become)(_\w+)?)$/;

/** Refuses what the run is sure to meet and cannot do, and warns of what it may meet. */
export function checkPlays(playbook: Playbook, options: Options): void {
  const { project, plays, dialect } = playbook;
  const { sources, variables } = project;
  const foresight = new Foresight(project);
  const hasInventory = variables.inventory.settled().hosts.size > 0;
  let { startAt } = playbook;
  let mayGainHosts = false;
  const addedNames = new Set<string>();
  if (dialect === 'graph' && (options.tags ?? options.skipTags ?? startAt) !== undefined) {
    const message = '--tags, --skip-tags and --start-at-task are only for the Ansible dialect';
    return sources.report(Code.BadArguments, message, undefined, 'Leave them out.');
  }

  for (const play of plays) {
    const reading = { ...project, assets: copyAssets(play.assets) };
    // An answer to a prompt may choose the hosts.
    const isOpen = mayGainHosts || (play.prompts.length > 0 && literalOf(play.hosts.patterns) === undefined);
    let hosts: Host[] =
      isOpen && play.prompts.length > 0 ? [] : hostsOfPlay(play, playbook, isOpen ? new Set() : undefined);
    if (hosts.length === 0 && dialect === 'graph')
      return sources.report(
        Code.BadHosts,
        'no host matches',
        play.hosts.location,
        'Check "hosts", the inventory and --limit.',
      );
    if (hosts.length === 0 && !hasInventory && !isOpen)
      sources.warnings.add(
        'The inventory is empty, and "all" does not match localhost. Give an inventory with -i.',
      );
    const isSureToGainHosts = !playbook.limit && isForAnyOf(addedNames, play);
    // A syntax check has been asked about the tasks, whether or not the inventory has hosts for them.
    const isReached = hosts.length > 0 || isSureToGainHosts || options.syntaxCheck === true;
    if (hosts.length === 0 && (isReached || isOpen)) hosts = [ANY_HOST];
    const start = startAt === undefined || hosts.length === 0 ? undefined : startingTaskOf(play, startAt);
    if (hosts.length === 0 || (startAt !== undefined && !start)) continue;
    startAt = undefined;

    if (play.prompts.length > 0 || literalOf(play.assets.variableFiles) === undefined) foresight.forgetAll();
    const check = new TaskCheck(reading, foresight, hosts, isReached);
    // Hosts that it gains may bring settings of their own. Without any, a run would skip the play.
    if (hosts[0] === ANY_HOST && isSureToGainHosts) check.doubted = [Code.UnsupportedSetting];
    else if (hosts[0] === ANY_HOST && hasInventory)
      check.doubted = [Code.UnsupportedKey, Code.UnsupportedSetting];
    checkPlay(play, check, project, start);
    playbook.checkedHosts.set(play, new Set(hosts));
    mayGainHosts ||= check.changesInventory;
    for (const name of check.addedNames) addedNames.add(name);
  }
  if (startAt !== undefined && sources.diagnostics.length === 0) {
    const fix =
      'See the names with --list-tasks. Tasks of include_tasks and include_role cannot be started at.';
    sources.report(
      Code.NothingSelected,
      `no task that would run is named ${JSON.stringify(startAt)}`,
      undefined,
      fix,
    );
  }
}

/** Refuses, before the play runs anything, what it cannot do on hosts that it has gained since it was checked. */
export function checkGainedHosts(play: Play, hosts: Host[], playbook: Playbook, startAt?: string): void {
  const { project, checkedHosts } = playbook;
  const gained = hosts.filter((host) => !checkedHosts.get(play)?.has(host));
  const start = startAt === undefined ? undefined : startingTaskOf(play, startAt);
  if (gained.length === 0 || (startAt !== undefined && !start)) return;
  const reading = { ...project, assets: copyAssets(play.assets) };
  const check = new TaskCheck(reading, new Foresight(project), gained, true);
  project.sources.tasksRead = 0;
  project.sources.required(() => checkPlay(play, check, project, start));
}

function checkPlay(play: Play, check: TaskCheck, project: Project, start?: Task): void {
  if (checkKeywords(play, project)) check.task(play.gatherFacts!);
  check.skipsUntil = play.keywords.has('serial') ? undefined : start;
  for (const section of play.sections) check.list(section);
  check.handlers();
}

/** Tells whether the play gathers facts. */
function checkKeywords(play: Play, project: Project): boolean {
  const { sources, variables } = project;
  const scope = variables.scope(play);
  try {
    for (const name of play.keywords.keys()) keyword(play.keywords, name, scope);
    if (gathersFacts(play, scope, project)) return true;
    if (wantsFacts(play, scope, project)) refuseFacts(project);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const fix = "A play's own keywords can use only its variables and those of -e.";
    if (play.prompts.length === 0)
      sources.report(Code.BadTemplate, error.message, error.location ?? play.hosts.location, fix);
  }
  return false;
}

/** Otherwise `default` or `is defined` would quietly take another branch than it does with facts. */
function refuseFacts({ sources }: Project): void {
  const fix = 'Install Ansible on this machine, for example with: pipx install --include-deps ansible';
  const reported = new Set<string>();
  for (const [jinja, location] of sources.jinja) {
    for (const name of jinja.source.match(/\bansible_\w+/g) ?? []) {
      if (NO_FACT.test(name) || sources.defined.has(name) || reported.has(name)) continue;
      reported.add(name);
      sources.report(
        Code.UnavailableVariable,
        `${name} is a fact, and gathering facts needs Ansible's "setup" module`,
        location,
        fix,
      );
    }
  }
  sources.warnings.add(
    'No facts are gathered, because Ansible is not installed. To do without them, set "gather_facts: false".',
  );
}
