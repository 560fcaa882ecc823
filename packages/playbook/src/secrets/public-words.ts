import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../limits.js';

/** A word, or words that are joined as those of an address or a version are. */
export const COMPOUND = /[\p{L}\p{N}]+(?:[._:-][\p{L}\p{N}]+)*/gu;
export const WORD = /[\p{L}\p{N}]+/gu;
const PATH_OR_URL = /(?:https?:\/)?(?:\/[\w.:-]{1,99}){1,20}/g;

/** The words, paths and URLs of the playbook's own files. They were there before the run, so they do not come from its secrets. */
export class PublicWords {
  private readonly start = Date.now();
  private readonly paths = new Set<string>();
  private readonly unread: string[] = [];
  private readonly words = new Set<string>();

  /** For a file that is not encrypted. It is read only if one of its words is ever asked for. */
  addFile(path: string): void {
    if (!this.paths.has(path)) this.unread.push(path);
    this.paths.add(path);
  }

  has(word: string): boolean {
    for (const path of this.unread.splice(0)) this.read(path);
    return this.words.has(word);
  }

  private read(path: string): void {
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status?.isFile() || status.size > MAX_FILE_BYTES || status.ctimeMs >= this.start) return;
    const text = readFileSync(path, 'utf8');
    for (const pattern of [COMPOUND, WORD]) for (const [word] of text.matchAll(pattern)) this.words.add(word);
    // To spell out a path is to spell out each folder on the way.
    for (const [place] of text.matchAll(PATH_OR_URL))
      for (const { index } of `${place}/`.matchAll(/\//g)) this.words.add(place.slice(0, index));
  }
}
