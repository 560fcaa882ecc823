import { checkGainedHosts } from '../check/check-plays.js';
import { ExitCode } from '../codes.js';
import { passwordsIn } from '../connection/index.js';
import type { Host } from '../inventory/inventory.js';
import { gathersFacts } from '../playbook/facts.js';
import { keyword } from '../playbook/keywords.js';
import type { Play } from '../playbook/model.js';
import { hostsOfPlay } from '../playbook/play-hosts.js';
import { startingTaskOf, titleOfPlay } from '../playbook/titles.js';
import type { Scope } from '../template/scope.js';
import { askPrompts } from './ask-prompts.js';
import { Batch, splitIntoBatches } from './batch.js';
import { startingPlace } from './lane.js';
import { allDone, type Run } from './run.js';
import { Walk } from './walk.js';

/** Runs the Ansible dialect, and gives the exit code. */
export async function runPlays(plays: Play[], run: Run): Promise<number> {
  const { variables } = run.project;
  let exitCode: number = ExitCode.Success;
  const isOut = (host: Host): boolean => run.failed.has(host) || run.unreachable.has(host);
  for (const play of plays) {
    await askPrompts(play, run);
    if (run.interrupted) break;
    const scope = variables.scope(play);
    const title = titleOfPlay(play, scope);
    const hosts = hostsOfPlay(play, run.playbook);
    if (hosts.length === 0)
      run.tell((observer) => observer.playStarted?.(run.secrets.hideUnmistakable(title), 0));
    rememberPasswords(play, hosts, run);
    checkGainedHosts(
      play,
      hosts.filter((host) => !isOut(host)),
      run.playbook,
      run.startAt,
    );

    for (const members of splitIntoBatches(hosts, keyword(play.keywords, 'serial', scope))) {
      if (run.interrupted) break;
      run.tell((observer) => observer.playStarted?.(run.secrets.hideUnmistakable(title), members.length));
      const batch = new Batch(run, play, members, hosts);
      const entered = members.filter((host) => !isOut(host));
      for (const host of await runBatch(batch, entered, scope)) run.failed.add(host);
      if (batch.hasGivenUp) exitCode = ExitCode.TaskFailed;
      else if (run.unreachable.size > 0) exitCode = ExitCode.Unreachable;
      else exitCode = run.failed.size > 0 ? ExitCode.TaskFailed : ExitCode.Success;
      for (const host of batch.lost) run.failed.add(host);
      if (batch.endsPlay) break;
      // Ansible gives up on the playbook when one batch loses every one of its hosts.
      if (entered.filter(isOut).length === members.length || batch.hasGivenUp) return exitCode;
    }
  }
  return exitCode;
}

/** So that one host's output cannot show the password of another, which has not logged in yet. */
export function rememberPasswords(play: Play, hosts: Host[], { project, secrets }: Run): void {
  for (const host of hosts)
    for (const password of passwordsIn(project.variables.scope({ ...play, host }))) secrets.add(password);
}

/** Gives the hosts that have failed. */
async function runBatch(batch: Batch, hosts: Host[], scope: Scope): Promise<Host[]> {
  const { play, run } = batch;
  const { variables, config } = run.project;
  batch.maxFailPercentage = keyword(play.keywords, 'max_fail_percentage', scope);
  const forcesHandlers = keyword(play.keywords, 'force_handlers', scope) ?? false;
  const gathers = gathersFacts(play, scope, run.project);
  const start = run.startAt === undefined ? undefined : startingTaskOf(play, run.startAt);
  if (run.startAt !== undefined && !start) return [];
  run.startAt = undefined;

  const walkPlay = async (group: Host[]): Promise<Host[]> => {
    const walk = new Walk(batch);
    const place = startingPlace();
    if (gathers) {
      const unknown = group.filter(
        (host) => config.gathering !== 'smart' || !variables.learnedOf(host).hasGatheredFacts,
      );
      await walk.task(play.gatherFacts!, unknown, place);
    }
    walk.skipsUntil = start;
    for (const section of play.sections) await walk.section(section, group, place, forcesHandlers);
    return [...place.lane.failed];
  };
  const isInStep = keyword(play.keywords, 'strategy', scope)?.endsWith('linear') ?? true;
  return (await allDone((isInStep ? [hosts] : hosts.map((host) => [host])).map(walkPlay))).flat();
}
