import { Names } from 'core';
import { FactotumLauncher } from 'factotum';
import { LauncherManager } from './_generated/generate_factotum_graph';

@LauncherManager()
export class Startup {
  start(): Promise<void> {
    return FactotumLauncher.getInstance().launchAll();
  }

  acceptPrivacyPolicy(): Promise<void> {
    return FactotumLauncher.getInstance().open(Names.CONSENT);
  }

  stop(): Promise<void> {
    return FactotumLauncher.getInstance().shutdown();
  }
}
