import { ITask, Launcher } from 'factotum';
import { Names } from './Names';

export interface Settings {
  region: string;
}

@Launcher({ launchName: Names.CONFIG })
export class Config implements ITask {
  onLaunch(): Settings {
    console.info('Config: loaded');
    return { region: 'eu' };
  }
}
