import { isScalar, parseAllDocuments, visit } from 'yaml';
import { MAX_YAML_VALUES } from '../limits.js';
import { fail, type Value } from './value.js';
import { DATE_AS_KEY, resolveDate, resolveScalar } from './yaml-scalar.js';

export { toYaml } from './yaml-writer.js';

const isMerge = (key: unknown): boolean => isScalar(key) && typeof key.value === 'symbol';

export function fromYamlAll(text: string): Value[] {
  const documents = parseAllDocuments(text, {
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  return documents.map((document) => {
    // The library's messages may quote the text, which may be a secret.
    const [error] = document.errors;
    if (error) fail(`this is not valid YAML: ${error.code.toLowerCase().replaceAll('_', ' ')}`);
    visit(document, {
      // Merged keys come first, wherever the merge is written.
      Map: (_, node) => void node.items.sort((a, b) => Number(isMerge(b.key)) - Number(isMerge(a.key))),
      Scalar(place, node) {
        if (isMerge(node)) return;
        const spelling = [node.source ?? '', node.type === 'PLAIN', node.tag] as const;
        const date = resolveDate(...spelling);
        if (date && place === 'key') fail(DATE_AS_KEY);
        node.value = date ?? resolveScalar(...spelling);
      },
    });
    try {
      return document.toJS({ mapAsMap: true, maxAliasCount: MAX_YAML_VALUES }) as Value;
    } catch {
      return fail('this is not valid YAML: an alias or a merge is wrong');
    }
  });
}

export function fromYaml(text: string): Value {
  const [first = null, ...others] = fromYamlAll(text);
  return others.length > 0 ? fail('the text holds more than one YAML document') : first;
}
