import { readFile } from 'node:fs/promises';
import { Launcher, type ITask, type LaunchContext } from 'factotum';

interface Settings {
  host: string;
  port: number;
  firstNotes: string[];
}

@Launcher({ launchName: 'Config' })
export class Config implements ITask {
  async onLaunch(context: LaunchContext) {
    const text = await readFile(new URL('../../config.json', import.meta.url), 'utf8');
    return { ...(JSON.parse(text) as Settings), dataFolder: context.input.dataFolder };
  }
}
