import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Rolldown } from 'tsdown';

const SUFFIX = '?browser';

/** `import script from './page.tsx?browser'` gives that page, bundled for browsers, as text. Its CSS imports are text. */
export function browserBundles() {
  return {
    name: 'browser-bundles',
    enforce: 'pre',
    banner: ({ moduleIds }) => licences(moduleIds),
    async resolveId(source, importer) {
      if (!source.endsWith(SUFFIX)) return null;
      const entry = await this.resolve(source.slice(0, -SUFFIX.length), importer);
      return entry && `\0${entry.id}${SUFFIX}`;
    },
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const { output } = await Rolldown.build({
        input: id.slice(1, -SUFFIX.length),
        platform: 'browser',
        tsconfig: fileURLToPath(new URL('../tsconfig.json', import.meta.url)),
        moduleTypes: { '.css': 'text' },
        transform: { target: 'es2022' },
        checks: { circularDependency: false, pluginTimings: false },
        write: false,
        output: { format: 'iife', minify: true, comments: false },
      });
      const [{ code, moduleIds }] = output;
      return { moduleType: 'js', code: `export default ${JSON.stringify(licences(moduleIds) + code)};` };
    },
  };
}

/** The licences of the bundled libraries ask that their notices travel with each copy. */
function licences(moduleIds) {
  const folders = moduleIds.flatMap(
    (id) => id.replaceAll('\\', '/').match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map(
    (folder) => `${folder.split('/node_modules/').at(-1)}\n\n${licenceText(folder)}`,
  );
  return notices.length === 0 ? '' : `/*!\n${notices.sort().join('\n').replaceAll('\r', '')}*/\n`;
}

function licenceText(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, but has no licence file to ship with it.`);
  return readFileSync(`${folder}/${file}`, 'utf8');
}
