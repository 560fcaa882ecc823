import { copyFile } from 'node:fs/promises';
import { Launcher, type ITask, type LaunchContext } from 'factotum';

@Launcher({ launchName: 'Backup', dependencies: ['Store'], phase: 'deferred' })
export class Backup implements ITask {
  async onLaunch(context: LaunchContext) {
    const { path } = context.get('Store');
    await copyFile(path, `${path}.backup`);
  }
}
