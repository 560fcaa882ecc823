import { Time, type Live } from '../template/value.js';
import { MASK } from './masks.js';
import type { Provenance } from './provenance.js';
import { ITEM_BREAK, MIN_DERIVED_LENGTH, MIN_UNMISTAKABLE_LENGTH, Spellings } from './spellings.js';

const isNumber = (value: Live): value is bigint | number => ['bigint', 'number'].includes(typeof value);
const isText = (value: Live): value is string | bigint | number =>
  typeof value === 'string' || isNumber(value);

function textsIn(value: Live): string[] {
  if (isText(value)) return [String(value)];
  return Array.isArray(value) || value instanceof Map ? [...value.values()].flatMap(textsIn) : [];
}

function timesIn(value: Live): Time[] {
  if (value instanceof Time) return [value];
  return Array.isArray(value) || value instanceof Map ? [...value.values()].flatMap(timesIn) : [];
}

function keysIn(value: Live): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  return value instanceof Map ? [...value].flatMap(([key, item]) => [String(key), ...keysIn(item)]) : [];
}

/** The stretches of `text` in which any `length` characters in a row are also in `source`, in either case. */
function sharedRuns(text: string, source: string, length: number): Set<string> {
  const windowAt = (whole: string, at: number): string => whole.slice(at, at + length).toLowerCase();
  const windows = new Set<string>();
  for (let at = 0; at + length <= source.length; at++) windows.add(windowAt(source, at));
  const runs = new Set<string>();
  for (let at = 0, start = 0; at <= text.length; at++) {
    if (windows.has(windowAt(text, at))) continue;
    if (at > start) runs.add(text.slice(start, at + length - 1));
    start = at + 1;
  }
  return runs;
}

/** A short text may equal a secret by chance, and a number often does, unless the task has read that secret. */
function isSecret(value: Live, provenance: Provenance): boolean {
  if (!isText(value)) return false;
  const text = String(value).trim();
  const length = isNumber(value) ? MIN_UNMISTAKABLE_LENGTH : MIN_DERIVED_LENGTH;
  return provenance.hasRead(text) || (text.length >= length && provenance.ofRun.has(text));
}

function secretsIn(text: string, provenance: Provenance): string[] {
  return provenance
    .spansIn(text)
    .map(([start, end]) => text.slice(start, end))
    .filter((found) => found.length >= MIN_DERIVED_LENGTH || provenance.hasRead(found));
}

/** What comes of a text that is secret only in this task is no more than that. */
function addDerived(text: string, source: string, provenance: Provenance, isOfRun = true): void {
  if (text.trim() === '') return;
  if (provenance.isSetting(source)) provenance.addSetting(text);
  else if (provenance.holdsOnlyCensored(source)) provenance.addCensored(text);
  else if (text.trim().length < MIN_DERIVED_LENGTH) provenance.addUntraceable(text);
  else if (isOfRun && provenance.ofRun.spansIn(source).length > 0) provenance.addSecret(text);
  else provenance.own.add(text);
}

/** The words of a text that hold any of these, each with those that it holds. */
function wordsHolding(secrets: Spellings, text: string): Map<string, string[]> {
  const words = new Map<string, string[]>();
  const isInWord = (at: number): boolean => /[^\s'"]/.test(text.charAt(at));
  let [end, held]: [number, string[]] = [0, []];
  for (const [from, to] of secrets.spansIn(text)) {
    if (to > end) {
      let start = from;
      while (isInWord(start - 1)) start--;
      for (end = to; isInWord(end);) end++;
      words.set(text.slice(start, end), (held = []));
    }
    held.push(text.slice(from, to));
  }
  return words;
}

/** Hears that a template joined these into `result`. A word that took in a short secret, as `-p1234` did, is one too. */
export function followJoin(parts: Live[], result: Live, provenance: Provenance): void {
  if (provenance.isEmpty || typeof result !== 'string') return;
  const texts = parts
    .flat()
    .filter(isText)
    .map((part) => String(part).trim());
  const secrets = new Spellings({ anywhere: true });
  for (const text of texts)
    if (text.length < MIN_UNMISTAKABLE_LENGTH && isSecret(text, provenance)) secrets.add(text);
  if (secrets.texts.size === 0) return;
  // These were not joined here, and hold a setting only by chance, as `1.2.1` holds `2`.
  const givenWords = new Set(texts.flatMap((text) => text.split(/[\s'"]+/)));
  for (const [word, held] of wordsHolding(secrets, result)) {
    const isOfSettings = held.every((secret) => provenance.isSetting(secret));
    if (provenance.spansIn(word).length > 0 || (isOfSettings && givenWords.has(word))) continue;
    if (isOfSettings) provenance.addSetting(word);
    else if (provenance.holdsOnlyCensored(word)) provenance.addCensored(word);
    else if (held.some((secret) => provenance.ofRun.has(secret))) provenance.addSecret(word);
    else provenance.own.add(word);
  }
}

/**
 * Hears what was computed from a subject. That is secret if the subject is, or if it `encodes` one that holds a
 * secret. A boolean only tells of a secret, and so does a number that measures text.
 */
export function followChange(subject: Live, result: Live, provenance: Provenance, encodes = false): void {
  if (provenance.isEmpty || typeof result === 'boolean') return;
  if (isNumber(result) && !isNumber(subject) && !(subject instanceof Time) && !encodes) return;
  followTimes(subject, result, provenance);
  const holdsSecret = (text: string): boolean => secretsIn(text, provenance).length > 0;
  if (isSecret(subject, provenance) || (encodes && textsIn(subject).some(holdsSecret))) {
    const source = textsIn(subject).join('\n');
    for (const text of textsIn(result))
      if (isNumber(result) ? text !== source : !holdsSecret(text)) addDerived(text, source, provenance);
    const keys = keysIn(result);
    if (keys.length > 0 && provenance.holdsOnlyCensored(source))
      for (const key of keys) provenance.own.addCensored(key);
    else for (const key of keys) provenance.own.add(key);
  } else if (typeof subject === 'string') followRemains(subject, result, provenance);
}

/** The parts of a secret date, such as its month, are too short and too common to look for. */
function followTimes(subject: Live, result: Live, provenance: Provenance): void {
  const secret = timesIn(subject).filter((time) => provenance.ofRun.has(time.text()));
  if (secret.length === 0) return;
  const [times, texts] = [new Set(timesIn(result)), textsIn(result)];
  const isKeptWhole = (time: Time): boolean =>
    times.has(time) || texts.some((text) => text.includes(time.text()));
  const given = new Set<Live>([...timesIn(subject), ...textsIn(subject), ...keysIn(subject)]);
  const isOnlyPicked = !(subject instanceof Time) && [...times, ...texts].every((part) => given.has(part));
  if (isOnlyPicked || secret.every(isKeptWhole)) return;
  provenance.isUntraceable = true;
  if (subject instanceof Time) for (const text of texts) provenance.addUntraceable(text);
}

/** Hears what was made of these, each of which should have gone into it whole. */
export function followInsertion(parts: Live[], result: Live, provenance: Provenance): void {
  if (provenance.isEmpty) return;
  const secrets = textsIn(parts).flatMap((text) => secretsIn(text, provenance));
  const made = secrets.length > 0 ? textsIn(result).join('\n') : '';
  if (secrets.some((secret) => !made.includes(secret))) provenance.isUntraceable = true;
}

/** Hears what a plugin made of these. If they hold a secret, all that it has not just picked out of them is one. */
export function followUnknown(given: Live[], result: Live, provenance: Provenance): void {
  const texts = new Set(provenance.isEmpty ? [] : textsIn(given));
  const source = [...texts].filter((text) => secretsIn(text, provenance).length > 0).join('\n');
  if (source === '') return;
  for (const text of textsIn(result)) if (!texts.has(text)) addDerived(text, source, provenance);
}

/** A text that holds a secret was cut or changed. Of the result, only what was there beside the secret may be shown. */
function followRemains(subject: string, result: Live, provenance: Provenance): void {
  const secrets = secretsIn(subject, provenance);
  if (secrets.length === 0) return;
  const texts = textsIn(result);
  const hide = (text: string): string => provenance.own.hide(provenance.ofRun.hide(text));
  const [secret, open] = [secrets.join(ITEM_BREAK), hide(subject).toLowerCase()];
  const isKeptWhole = secretsIn(texts.join('\n'), provenance).length >= secrets.length;
  for (const run of sharedRuns(hide(texts.join('\n')), secret, MIN_DERIVED_LENGTH))
    if (!open.includes(run.toLowerCase())) addDerived(run, subject, provenance);
  if (isKeptWhole) return;
  for (const text of new Set(texts)) {
    const pieces = hide(text).toLowerCase().split(MASK);
    const isShort = text.trim().length < MIN_DERIVED_LENGTH;
    if (isShort && secret.toLowerCase().includes(text.toLowerCase())) addDerived(text, subject, provenance);
    else if (!pieces.every((piece) => open.includes(piece))) addDerived(text, subject, provenance, false);
  }
}
