import { readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { toJson } from '../../template/json.js';
import { needFile } from '../../template/search-path.js';
import { dict, isCollection, toText, type Dict } from '../../template/value.js';
import { ActionError, type Call } from '../action.js';
import { changed, flagOf, textOf } from './arguments.js';
import { hostAction, type Host } from './host.js';
import { contentOf, localFile, modeOf } from './local-file.js';
import { fileArguments, inFolder, putFile } from './put-file.js';

/** What a folder holds, each thing with its path inside the destination. */
interface Tree {
  files: { path: string; name: string }[];
  folders: string[];
  links: { target: string; name: string }[];
}

function readTree(root: string, prefix: string, followLinks: boolean): Tree {
  const tree: Tree = { files: [], folders: [], links: [] };
  const visit = (folder: string, within: string, ancestors: string[]): void => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const [path, name] = [join(folder, entry.name), join(within, entry.name)];
      const status = statSync(path, { throwIfNoEntry: false });
      const real = status && realpathSync(path);
      const leadsBack =
        status?.isDirectory() &&
        ancestors.some((ancestor) => inFolder(ancestor, '').startsWith(inFolder(real!, '')));
      if (entry.isSymbolicLink() && (!followLinks || !status || leadsBack)) {
        tree.links.push({ target: readlinkSync(path), name });
      } else if (status!.isDirectory()) {
        tree.folders.push(name);
        visit(path, name, [...ancestors, real!]);
      } else tree.files.push({ path, name });
    }
  };
  visit(root, prefix, [realpathSync(root)]);
  return tree;
}

function copyFile(
  call: Call,
  host: Host,
  path: string,
  name: string,
  destination: string,
  args: Dict,
): Promise<Dict> {
  const withMode = args.get('mode') === 'preserve' ? changed(args, { mode: modeOf(path) }) : args;
  return putFile(host, { content: localFile(call, path), name, origin: path, destination, args: withMode });
}

/** With a slash at the end of `src`, what the folder holds is copied; without, the folder itself. */
async function copyFolder(
  call: Call,
  host: Host,
  source: string,
  prefix: string,
  destination: string,
): Promise<Dict> {
  const { files, folders, links } = readTree(source, prefix, flagOf(call.args, 'local_follow', true));
  const args = folders.length > 0 ? changed(call.args, { follow: false }) : call.args;
  const attributes = fileArguments(args);
  const mode = args.get('mode') === 'preserve' ? undefined : args.get('mode');
  // Copying a file makes the folders above it.
  const made = new Set(
    files.flatMap(({ name }) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))),
  );
  const steps = [
    ...files.map(
      ({ path, name }) =>
        () =>
          copyFile(call, host, path, name, destination, args),
    ),
    ...folders
      .filter((name) => !made.has(name))
      .map((name) => ({ path: destination + name, state: 'directory', mode: args.get('directory_mode') }))
      .map((changes) => () => host.module('file', changed(attributes, changes))),
    ...links
      .map(({ target, name }) => ({
        path: destination + name,
        src: target,
        state: 'link',
        force: true,
        mode,
      }))
      .map(
        (changes) => () =>
          host.module(
            'file',
            changed(attributes, { ...changes, follow: folders.length > 0 ? false : undefined }),
          ),
      ),
  ];
  const results: Dict[] = [];
  for (const step of steps) {
    const result = await step();
    if (result.get('failed') === true) return result;
    results.push(result);
  }
  const summary = files.length === 1 ? results[0] : dict({ dest: destination, src: source });
  return summary.set(
    'changed',
    results.some((result) => result.get('changed') === true),
  );
}

export const copy = hostAction({
  needs: 'copy',
  async run(call, host) {
    const { args } = call;
    const [source, given, content] = [
      textOf(args, 'src'),
      textOf(args, 'dest'),
      args.get('content') ?? undefined,
    ];
    if (!source && content === undefined) throw new ActionError('src (or content) is required');
    if (!given) throw new ActionError('dest is required');
    if (source && content !== undefined) throw new ActionError('src and content are mutually exclusive');
    if (source && flagOf(args, 'remote_src', false)) return host.module('copy', args);

    const destination = await host.expandHome(given);
    if (content !== undefined) {
      if (given.endsWith('/')) throw new ActionError('can not use content with a dir as dest');
      const text = isCollection(content) ? toJson(content, { asciiOnly: true }) : toText(content);
      return putFile(host, { content: contentOf(Buffer.from(text)), destination, args });
    }
    const path = needFile(call.scope, 'files', source!);
    if (!statSync(path).isDirectory()) return copyFile(call, host, path, basename(path), destination, args);
    return copyFolder(
      call,
      host,
      path,
      source!.endsWith('/') ? '' : basename(path),
      inFolder(destination, ''),
    );
  },
});
