import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expandHome } from '../../home.js';
import { entryOf, type Call } from '../builtin.js';
import { stripEnd } from '../python-text.js';
import { parseInteger } from '../python/numbers.js';
import { Random } from '../python/random.js';
import { playbookFolder, readText } from '../search-path.js';
import { checkLength, fail, itemsOf, toText, type Live } from '../value.js';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const DIGITS = '0123456789';
const CHARACTER_SETS: Record<string, string> = {
  ascii_letters: LOWER + LOWER.toUpperCase(),
  ascii_lowercase: LOWER,
  ascii_uppercase: LOWER.toUpperCase(),
  digits: DIGITS,
  hexdigits: `${DIGITS}abcdefABCDEF`,
  octdigits: '01234567',
  punctuation: '!#$%&()*+,-./:;<=>?@[\\]^_`{|}~',
};

function alphabet(given: Live): string[] {
  const names =
    typeof given === 'string'
      ? [...(given.includes(',,') ? [','] : []), ...given.split(',')]
      : itemsOf(given).map(toText);
  if (names.includes('printable') || names.includes('whitespace'))
    fail('this set of characters is not supported');
  return [
    ...names
      .map((name) => entryOf(CHARACTER_SETS, name) ?? name)
      .join('')
      .replace(/['"]/g, ''),
  ];
}

function generate(settings: Map<string, Live>): string {
  const length = Number(
    parseInteger(toText(settings.get('length') ?? 20n)) ?? fail('"length" must be an integer'),
  );
  checkLength(length);
  const chars = alphabet(settings.get('chars') ?? ['ascii_letters', 'digits', '.,:-_']);
  const random = new Random(settings.has('seed') ? toText(settings.get('seed')!) : null);
  return Array.from({ length }, () => random.choice(chars)).join('');
}

/** Makes a password once, and keeps it in a file of the controller. A dry run makes no file. */
export function password(term: string, { named, scope }: Call): Live[] {
  const settings = new Map(named);
  const name = term.replace(/ +(\w+)=(\S*)/g, (_, key: string, value: string) => {
    if (!['length', 'chars', 'seed'].includes(key))
      fail(`the argument "${key}" of this lookup is not supported`);
    settings.set(key, value);
    return '';
  });
  const path = resolve(playbookFolder(scope), expandHome(name));
  const isKept = path !== '/dev/null';
  const isStored = isKept && existsSync(path);
  const word = isStored
    ? stripEnd(readText(path, scope)).replace(/ salt=\S*( ident=\S*)?$/, '')
    : generate(settings);
  if (isKept && !isStored && scope.read('ansible_check_mode') !== true) {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, `${word}\n`, { mode: 0o600, flag: 'wx' });
    } catch (error) {
      fail(`the password could not be saved: ${(error as Error).message}`);
    }
  }
  return [word];
}
