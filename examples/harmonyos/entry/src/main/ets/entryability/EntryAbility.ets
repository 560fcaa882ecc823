import { UIAbility } from '@kit.AbilityKit';
import { window } from '@kit.ArkUI';
import { Startup } from '../Startup';

export default class EntryAbility extends UIAbility {
  private readonly startup: Startup = new Startup();

  async onWindowStageCreate(stage: window.WindowStage): Promise<void> {
    await this.startup.start();
    await stage.loadContent('pages/Index');
  }

  onDestroy(): Promise<void> {
    return this.startup.stop();
  }
}
