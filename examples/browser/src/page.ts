import { Launcher, type ITask, type LaunchContext } from 'factotum';
import { element } from './element.js';

@Launcher({ launchName: 'Locale' })
export class Locale implements ITask {
  onLaunch() {
    return new Intl.DateTimeFormat(navigator.language, { weekday: 'long' });
  }
}

@Launcher({ launchName: 'Page', dependencies: ['Locale'] })
export class Page implements ITask {
  onLaunch(context: LaunchContext) {
    element('greeting').textContent = `Happy ${context.get('Locale').format(new Date())}`;
    return { visits: element('visits') };
  }
}
