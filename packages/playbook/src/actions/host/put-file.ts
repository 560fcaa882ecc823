import { extname } from 'node:path';
import { MAX_INLINE_BYTES } from '../../connection/index.js';
import { PasswordFinder } from '../../secrets/password-finder.js';
import { dict, type Dict } from '../../template/value.js';
import { ActionError } from '../action.js';
import { changed, flagOf, textOf, without } from './arguments.js';
import type { Host } from './host.js';
import { MAX_DIFF_BYTES, type Content } from './local-file.js';
import { withoutSecretDiff } from './run-module.js';

export interface Placing {
  content: Content;
  /** Its path inside the destination, if that is a folder. Text from `content` has none. */
  name?: string;
  /** What a diff calls it. */
  origin?: string;
  destination: string;
  args: Dict;
}

const ATTRIBUTES = ['mode', 'owner', 'group', 'seuser', 'serole', 'selevel', 'setype', 'attributes', 'attr'];

/** The arguments of `copy` that `file` takes too. */
export function fileArguments(args: Dict): Dict {
  const names = [...ATTRIBUTES, 'unsafe_writes', 'force'];
  return new Map([...args].filter(([name]) => names.includes(String(name))));
}

export const inFolder = (folder: string, name: string): string => folder.replace(/\/?$/, '/') + name;

async function diffOf(host: Host, path: string, { content, origin }: Placing): Promise<Dict> {
  const diff: Dict = new Map();
  const addSide = (side: string, prefix: string, header: string, size: number, bytes: Buffer): void => {
    if (size > MAX_DIFF_BYTES) diff.set(`${prefix}_larger`, BigInt(MAX_DIFF_BYTES));
    else if (bytes.includes(0)) diff.set(`${prefix}_binary`, 1n);
    else diff.set(`${side}_header`, header).set(side, bytes.toString());
  };
  const { status, stdout } = await host.run({
    invocation: { argv: ['head', '-c', String(MAX_DIFF_BYTES + 1), '--', path] },
  });
  if (status === 0) addSide('before', 'dst', path, stdout.bytes.length, stdout.bytes);
  else diff.set('before', '');
  addSide('after', 'src', origin ?? path, content.size, content.start());
  return withoutSecretDiff(host, diff);
}

/** Sends the content, and has the module `copy` put it in place if it differs. */
async function send(
  host: Host,
  { content, name, destination, args }: Placing,
  checksum: string,
): Promise<Dict> {
  // With its extension, which a `validate` command may go by.
  const src = await host.upload({ ending: extname(destination) || extname(name ?? '') }, content.pieces());
  const changes = {
    src,
    dest: destination,
    _original_basename: name,
    checksum: textOf(args, 'checksum') || checksum,
  };
  const result = await host.module('copy', changed(without(args, ['content', 'decrypt']), changes));
  await host.discardUploads();
  return result.set('checksum', result.get('checksum') || checksum);
}

/** Looks at the file first, and sends nothing if it has the content already. */
async function compareFirst(host: Host, placing: Placing, checksum: Promise<string>): Promise<Dict> {
  const { name, destination, args } = placing;
  const [force, follow] = [flagOf(args, 'force', true), flagOf(args, 'follow', false)];
  let path = destination.endsWith('/') && name ? destination + name : destination;
  let [found] = await Promise.all([host.stat(path, { follow, checksum: force }), checksum]);
  if (found.get('isdir') === true) {
    if (!name) throw new ActionError('can not use content with a dir as dest');
    path = inFolder(destination, name);
    found = await host.stat(path, { follow, checksum: force });
  }
  if (found.get('exists') === true && !force)
    return dict({ changed: false, dest: destination, src: placing.origin ?? null });
  if (found.get('checksum') === (await checksum)) {
    const link = follow ? await host.stat(path, { follow: false, checksum: false }) : undefined;
    const dest = link?.get('lnk_source') ?? destination;
    const result = await host.module(
      'file',
      changed(fileArguments(args), { dest, _original_basename: name, state: 'file' }),
    );
    return changed(result, { dest: result.get('path'), checksum: await checksum });
  }
  const diff = host.call.diffMode ? [await diffOf(host, path, placing)] : [];
  if (host.call.checkMode) return dict({ changed: true, diff });
  return (await send(host, placing, await checksum)).set('diff', diff);
}

/** Makes a file on the host hold this content, with the attributes that the task gives. */
export async function putFile(host: Host, placing: Placing): Promise<Dict> {
  const { content, name, args } = placing;
  const { checkMode, diffMode, noLog, scope } = host.call;
  if (noLog && !content.start().includes(0))
    new PasswordFinder(scope.provenance).inText(content.start().toString());
  // Sending a small file costs less than asking whether it is needed.
  const isPlain =
    content.size <= MAX_INLINE_BYTES && name && !checkMode && !diffMode && flagOf(args, 'force', true);
  if (!isPlain) return compareFirst(host, placing, content.checksum());
  const result = await send(host, placing, await content.checksum());
  // A file that is right already needs no right to write in its folder.
  if (textOf(result, 'msg')?.endsWith('not writable')) return compareFirst(host, placing, content.checksum());
  return changed(result, { path: result.get('dest'), diff: result.get('diff') ?? [] });
}
