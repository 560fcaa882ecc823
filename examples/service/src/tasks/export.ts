import { createHash } from 'node:crypto';
import { Launcher, type ITask, type LaunchContext } from 'factotum';

@Launcher({ launchName: 'Export', dependencies: ['Store'], phase: 'lazy' })
export class Export implements ITask {
  onLaunch(context: LaunchContext) {
    const { notes } = context.get('Store');
    const idOf = (note: string) => createHash('sha256').update(note).digest('hex').slice(0, 6);
    return () => Object.fromEntries(notes.map((note) => [idOf(note), note]));
  }
}
