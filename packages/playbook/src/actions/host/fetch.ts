import { randomUUID } from 'node:crypto';
import { createReadStream, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { expandHome } from '../../home.js';
import { playbookFolder } from '../../template/search-path.js';
import { dict } from '../../template/value.js';
import { ActionError, type Call } from '../action.js';
import { flagOf, sourceAndDestination } from './arguments.js';
import { hostAction, type Host } from './host.js';
import { digest, PIECE_BYTES } from './local-file.js';

async function* download(host: Host, path: string): AsyncGenerator<Buffer> {
  for (let index = 0, size = PIECE_BYTES; size === PIECE_BYTES; index++) {
    // In small blocks, for a file of /proc gives only so much at a time.
    const blocks = PIECE_BYTES / 4096;
    const argv = ['dd', `if=${path}`, 'bs=4096', `skip=${index * blocks}`, `count=${blocks}`];
    const { status, stdout, stderr } = await host.run({ invocation: { argv, literal: true } });
    if (status !== 0) throw new ActionError(`Failed to fetch the file: ${stderr.bytes.toString().trim()}`);
    size = stdout.bytes.length;
    yield stdout.bytes;
  }
}

function localPath({ args, scope, host }: Call, source: string, given: string): string {
  const base = resolve(playbookFolder(scope), expandHome(given));
  const isFlat = flagOf(args, 'flat', false);
  if (isFlat && !given.endsWith('/')) return base;
  const path = isFlat ? join(base, basename(source)) : join(base, host, source);
  // The source may come from what a host has said.
  if (!path.startsWith(isFlat ? join(base, '/') : join(base, host, '/')))
    throw new ActionError(
      `Detected directory traversal, expected to be contained in '${base}' but got '${path}'`,
    );
  return path;
}

export const fetch = hostAction({
  needs: 'stat',
  async run(call, host) {
    if (call.checkMode) return dict({ skipped: true, msg: 'check mode not (yet) supported for this module' });
    const [given, destination] = sourceAndDestination(call.args);
    const file = await host.expandHome(given);
    const found = await host.stat(file, { follow: true, checksum: true });
    const remoteChecksum = found.get('checksum');
    if (remoteChecksum === undefined) {
      const why = found.get('isdir')
        ? 'is a directory'
        : found.get('exists')
          ? 'cannot be read'
          : 'does not exist';
      const failed = flagOf(call.args, 'fail_on_missing', true);
      return dict({
        file,
        failed,
        msg: `the remote file ${why}, not transferring${failed ? '' : ', ignored'}`,
      });
    }
    const dest = localPath(call, file, destination);
    const old = statSync(dest, { throwIfNoEntry: false });
    if (old?.isDirectory())
      throw new ActionError(
        'dest is an existing directory, use a trailing slash if you want to fetch src into it',
      );
    const sums = async (path: string): Promise<{ checksum: string; md5sum: string }> => ({
      checksum: await digest('sha1', createReadStream(path)),
      md5sum: await digest('md5', createReadStream(path)),
    });
    const before = old && (await sums(dest));
    if (before?.checksum === remoteChecksum) return dict({ changed: false, file, dest, ...before });

    mkdirSync(dirname(dest), { recursive: true });
    // So that a transfer which breaks off leaves the old file whole.
    const partial = join(dirname(dest), `.${randomUUID()}.part`);
    try {
      // As in Ansible, where only sftp keeps the mode.
      const { ssh, become } = call.route();
      const mode = old?.mode ?? (ssh && !become ? parseInt(found.get('mode') as string, 8) | 0o600 : 0o666);
      await writeFile(partial, download(host, file), { mode: mode & 0o777 });
      if (old) await chmod(partial, old.mode);
      const result = {
        file,
        dest,
        ...(await sums(partial)),
        remote_checksum: remoteChecksum,
        remote_md5sum: null,
      };
      if (result.checksum !== remoteChecksum && flagOf(call.args, 'validate_checksum', true))
        return dict({ ...result, failed: true, msg: 'checksum mismatch' });
      renameSync(partial, dest);
      return dict({ ...result, changed: true });
    } finally {
      rmSync(partial, { force: true });
    }
  },
});
