import { Names } from 'core';
import { ITask, Launcher } from 'factotum';

// A vendor's SDK may collect data as soon as it is imported. The gate holds back this whole module.
console.info('Analytics: module loaded');

// Session is the entry's task: a HAR may require what its app provides.
@Launcher({ launchName: 'Analytics', dependencies: ['Session'], gate: Names.CONSENT, critical: false })
export class Analytics implements ITask {
  onLaunch(): void {
    console.info('Analytics: started');
  }
}
