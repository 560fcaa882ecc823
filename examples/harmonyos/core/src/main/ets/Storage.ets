import { ITask, LaunchContext, Launcher } from 'factotum';
import { resultsOf } from './_generated/generate_factotum_results';
import { Names } from './Names';

@Launcher({ launchName: Names.STORAGE, dependencies: [Names.CONFIG], timeout: 2000 })
export class Storage implements ITask {
  async onLaunch(context: LaunchContext): Promise<Map<string, string>> {
    await new Promise<void>((resolve): number => setTimeout(resolve, 10));
    console.info(`Storage: opened for ${resultsOf(context).Config.region}`);
    return new Map<string, string>([['user', 'guest']]);
  }

  onShutdown(): void {
    console.info('Storage: closed');
  }
}
