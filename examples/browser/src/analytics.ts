import { Launcher, type ITask, type LaunchContext } from 'factotum';
import { visits } from './visit-counter.js';

@Launcher({
  launchName: 'Analytics',
  dependencies: ['Page'],
  gate: 'consent',
  timeout: 30_000,
  critical: false,
})
export class Analytics implements ITask {
  onLaunch(context: LaunchContext) {
    context.get('Page').visits.textContent = `This is visit ${visits}.`;
  }
}
