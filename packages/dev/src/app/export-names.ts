import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

const COMMENT_LINES = /^\s*(?:\/\*[^]*?\*\/|\/\/.*)/gm;

interface Exporter {
  file: string;
  /** What it has passed on with `export *` so far. */
  stars: object[];
  isLoading: boolean;
}

/** Refuses to import a name that a module does not export, as Node would. The runner would give `undefined`. */
export class ExportNames {
  private readonly exporters = new WeakMap<object, Exporter>();

  /** The caller keeps the result up to date. */
  add(exports: object, file: string): Exporter {
    const exporter = { file, stars: [], isLoading: true };
    this.exporters.set(exports, exporter);
    return exporter;
  }

  check(importer: string, exports: object, names: string[]): void {
    const exporter = this.exporters.get(exports);
    const missing = exporter && names.find((name) => !(name in exports) && !this.mayHave(exports, name));
    if (!missing) return;
    const [from, to] = [importer, exporter.file].map((file) => relative('.', file).replaceAll('\\', '/'));
    const error = new SyntaxError(`${from} imports ${missing} from ${to}, which does not export it.`);
    throw Object.assign(error, { runnerError: true });
  }

  /** Whether a name that is not among the values may be a type's, or may come later in an import cycle. */
  private mayHave(exports: object, name: string, seen = new Set<object>()): boolean {
    const exporter = this.exporters.get(exports);
    // A package's types are not known here.
    if (!exporter) return true;
    if (seen.has(exports)) return false;
    seen.add(exports);
    const source = readFileSync(exporter.file, 'utf8').replace(COMMENT_LINES, '');
    return (
      exportOf(name).test(source) ||
      (exporter.isLoading && /\bexport\s*\*/.test(source)) ||
      (name !== 'default' && exporter.stars.some((star) => this.mayHave(star, name, seen)))
    );
  }
}

/** Matches each way to export this name that may leave nothing behind in JavaScript. */
function exportOf(name: string): RegExp {
  const word = `(?<![\\w$])${name.replace(/[^\p{L}\d_]/gu, '\\$&')}(?![\\w$])`;
  const forms = [
    `(?:declare\\s+|abstract\\s+|const\\s+)*(?:interface|type|namespace|enum|class|function|const|let|var)\\s+${word}`,
    `(?:type\\s*)?\\{[^}]*${word}\\s*(?:[,}]|/[/*])`,
    'type\\s*\\*',
    word,
  ];
  return new RegExp(`\\bexport\\s*(?:${forms.join('|')})`);
}
