import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { MIB } from '../../limits.js';
import { readStart } from '../../source/paths.js';
import { isEncrypted } from '../../vault/vault.js';
import { ActionError, type Call } from '../action.js';
import { flagOf } from './arguments.js';

/** Each piece costs two round trips, and is held in memory for each host. */
export const PIECE_BYTES = 8 * MIB;
/** Ansible shows no differences in a larger file. */
export const MAX_DIFF_BYTES = 104_448;

/** Bytes on this machine that are to go to a host. */
export interface Content {
  size: number;
  /** All of it, if it is small enough for a diff. */
  start(): Buffer;
  pieces(): AsyncIterable<Buffer> | Buffer[];
  /** SHA-1, which is what Ansible's modules compare. */
  checksum(): Promise<string>;
}

/** A file is read for its checksum once, not for each host. */
const checksums = new Map<string, Promise<string>>();

export async function digest(algorithm: string, pieces: AsyncIterable<Buffer> | Buffer[]): Promise<string> {
  const hash = createHash(algorithm);
  for await (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

export function contentOf(bytes: Buffer): Content {
  const pieces = (): Buffer[] =>
    Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
      bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
    );
  return {
    size: bytes.length,
    start: () => bytes.subarray(0, MAX_DIFF_BYTES),
    pieces,
    checksum: () => digest('sha1', [bytes]),
  };
}

/** A file that is read in pieces; or, if Vault has encrypted it and the task does not say otherwise, its plain text. */
export function localFile({ args, sources }: Call, path: string): Content {
  const status = statSync(path, { bigint: true });
  if (!status.isFile()) throw new ActionError(`${path} is not a file`);
  const size = Number(status.size);
  const start = readStart(path, Math.min(size, MAX_DIFF_BYTES));
  if (isEncrypted(start) && flagOf(args, 'decrypt', true)) return contentOf(sources.vault.readFile(path));
  if (size <= MAX_DIFF_BYTES) {
    sources.secrets.sent.publicWords.addFile(path);
    return contentOf(start);
  }
  const pieces = (): AsyncIterable<Buffer> => createReadStream(path, { highWaterMark: PIECE_BYTES });
  const version = [status.dev, status.ino, status.ctimeNs, size].join();
  const checksum = (): Promise<string> => {
    if (!checksums.has(version)) checksums.set(version, digest('sha1', pieces()));
    return checksums.get(version)!;
  };
  return { size, start: () => start, pieces, checksum };
}

/** What `mode: preserve` stands for. */
export function modeOf(path: string): string {
  return `0${(statSync(path).mode & 0o7777).toString(8).padStart(3, '0')}`;
}
