import { Names } from 'core';
import { ITask, LaunchContext, Launcher } from 'factotum';
import { resultsOf } from '../_generated/generate_factotum_results';

@Launcher({ launchName: 'Session', dependencies: [Names.STORAGE] })
export class Session implements ITask {
  onLaunch(context: LaunchContext): void {
    console.info(`Session: restored for ${resultsOf(context).Storage.get('user')}`);
  }
}
