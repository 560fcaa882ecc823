import { ConnectionError } from '../../connection/index.js';
import { shellQuote } from '../../template/python-text.js';
import { dict } from '../../template/value.js';
import { ActionError } from '../action.js';
import { secondsOf, textOf } from './arguments.js';
import { pause } from './async.js';
import { hostAction, type Host } from './host.js';

const secondsSince = (start: number): bigint => BigInt(Math.floor((Date.now() - start) / 1000));

/** Tries on a new connection each time, until `attempt` has no complaint or the time is up. Gives the last complaint. */
async function keepTrying(
  host: Host,
  seconds: number,
  interval: number,
  attempt: () => Promise<string | undefined>,
): Promise<string | undefined> {
  const deadline = Date.now() + seconds * 1000;
  if (host.call.args.has('connect_timeout'))
    host.connectTimeout = secondsOf(host.call.args, 'connect_timeout', 5);
  for (;;) {
    await host.hangUp();
    const complaint = await attempt().catch((error: unknown) => {
      if (error instanceof ConnectionError) return error.message;
      throw error;
    });
    if (complaint === undefined || Date.now() >= deadline) return complaint;
    await pause(interval, host.call);
  }
}

export const waitForConnection = hostAction({
  needs: 'ping',
  parameters: ['connect_timeout', 'delay', 'sleep', 'timeout'],
  async run(call, host) {
    if (call.checkMode) return dict({ skipped: true });
    const start = Date.now();
    await pause(secondsOf(call.args, 'delay', 0), call);
    const ping = async (): Promise<string | undefined> => textOf(await host.module('ping', dict({})), 'msg');
    const complaint = await keepTrying(
      host,
      secondsOf(call.args, 'timeout', 600),
      secondsOf(call.args, 'sleep', 1),
      ping,
    );
    const failure =
      complaint && dict({ failed: true, msg: `timed out waiting for ping module test: ${complaint}` });
    return (failure || dict({})).set('elapsed', secondsSince(start));
  },
});

export const reboot = hostAction({
  parameters: [
    ...['boot_time_command', 'connect_timeout', 'msg', 'post_reboot_delay', 'pre_reboot_delay'],
    ...['reboot_command', 'reboot_timeout', 'search_paths', 'test_command'],
  ],
  async run(call, host) {
    const { args } = call;
    if (!call.route().ssh)
      throw new ActionError('Running reboot with local connection would reboot the control node.');
    if (call.checkMode) return dict({ changed: true, elapsed: 0n, rebooted: true });
    const bootId = async (): Promise<string> => {
      const { status, stdout } = await host.shell(
        textOf(args, 'boot_time_command') ?? 'cat /proc/sys/kernel/random/boot_id',
      );
      return status === 0 ? stdout.bytes.toString() : '';
    };
    const before = await bootId();
    if (!before) throw new ActionError('The host does not tell when it started. Set "boot_time_command".');
    const minutes = Math.floor(secondsOf(args, 'pre_reboot_delay', 0) / 60);
    const message = shellQuote(textOf(args, 'msg') ?? 'Reboot initiated by Ansible');
    const paths = [args.get('search_paths') ?? '/sbin:/bin:/usr/sbin:/usr/bin:/usr/local/sbin']
      .flat()
      .map(String);
    const command = textOf(args, 'reboot_command') ?? `shutdown -r ${minutes} ${message}`;
    const start = Date.now();
    // The connection may well be lost before the command ends.
    const outcome = await host
      .shell(`PATH=${shellQuote(paths.join(':'))}:$PATH; ${command}`)
      .catch((error: unknown) => {
        if (!(error instanceof ConnectionError)) throw error;
      });
    if (outcome && outcome.status !== 0 && outcome.status < 128)
      return dict({
        failed: true,
        rebooted: false,
        msg: `Reboot command failed: ${outcome.stderr.bytes.toString()}`,
      });

    await pause(secondsOf(args, 'post_reboot_delay', 0), call);
    const complaint = await keepTrying(host, secondsOf(args, 'reboot_timeout', 600), 1, async () => {
      if ([before, ''].includes(await bootId())) return 'the host has not restarted';
      const { status } = await host.shell(textOf(args, 'test_command') ?? 'whoami');
      return status === 0 ? undefined : 'the test command fails';
    });
    const verdict = complaint
      ? dict({ failed: true, msg: `Timed out after a reboot: ${complaint}` })
      : dict({ changed: true });
    return verdict.set('rebooted', true).set('elapsed', secondsSince(start));
  },
});
