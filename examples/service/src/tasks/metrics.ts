import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Launcher, type ITask } from 'factotum';

@Launcher({ launchName: 'Metrics', critical: false })
export class Metrics implements ITask {
  private readonly delay = monitorEventLoopDelay();

  onLaunch() {
    this.delay.enable();
    return () => ({ uptimeSeconds: process.uptime(), longestPauseMs: this.delay.max / 1e6 });
  }

  onShutdown() {
    this.delay.disable();
  }
}
