import { createDecipheriv, createHmac, pbkdf2, pbkdf2Sync, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { getSystemErrorMap, promisify } from 'node:util';
import { MAX_FILE_BYTES } from '../limits.js';
import { passwordsNamedIn } from '../secrets/password-finder.js';
import type { Secrets } from '../secrets/secrets.js';
import { isUnmistakable } from '../secrets/spellings.js';
import { TemplateError, unlessBroken } from '../template/value.js';
import { hideFile } from './contents.js';

const MARK = '$ANSIBLE_VAULT;';
/** This much of a file tells whether it is encrypted. */
export const START_LENGTH = 32;
/** The rounds, length and hash of PBKDF2. */
const DERIVATION = [10_000, 80, 'sha256'] as const;

export class VaultError extends TemplateError {}

/** Also with the byte order mark that some editors add. */
export function isEncrypted(data: string | Buffer): boolean {
  const start =
    typeof data === 'string' ? data.slice(0, START_LENGTH) : data.toString('utf8', 0, START_LENGTH);
  return start.replace(/^\uFEFF/, '').startsWith(MARK);
}

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw new VaultError(`${path} could not be read: ${reason ?? String(error)}`);
  }
}

interface Envelope {
  id?: string;
  salt: Buffer;
  signature: Buffer;
  ciphertext: Buffer;
}

/** After the header comes hex, which spells three more lines of hex. */
function openEnvelope(text: string): Envelope {
  const [, header, body] = /^([^\r\n]*)([^]*)$/.exec(text.trim())!;
  const [mark, version, cipher, id] = header.trim().split(';');
  if (`${mark};` !== MARK) throw new VaultError(`Vault data must start with ${MARK}`);
  if (/\s/.test(cipher ?? ''))
    throw new VaultError('the lines of this Vault value are joined. Write "!vault |" before it');
  if (!['1.1', '1.2'].includes(version) || cipher !== 'AES256')
    throw new VaultError('only versions 1.1 and 1.2 of Vault, with AES256, are supported');
  const hex = body.replace(/\s/g, '');
  const parts = Buffer.from(hex, 'hex').toString('latin1').split('\n');
  const [salt, signature, ciphertext] = parts.map((part) => Buffer.from(part, 'hex'));
  if (/[^\da-f]/i.test(hex) || parts.length !== 3 || signature.length !== 32 || parts[2].length % 32 !== 0)
    throw new VaultError('the Vault data is damaged or cut short');
  return { id, salt, signature, ciphertext };
}

function decryptWith(keys: Buffer, { signature, ciphertext }: Envelope): Buffer | undefined {
  const expected = createHmac('sha256', keys.subarray(32, 64)).update(ciphertext).digest();
  if (!timingSafeEqual(expected, signature)) return undefined;
  const padded = createDecipheriv('aes-256-ctr', keys.subarray(0, 32), keys.subarray(64)).update(ciphertext);
  return padded.subarray(0, padded.length - padded.at(-1)!);
}

/** The Vault passwords of a run, and what they have opened. */
export class Vault {
  private readonly passwords: { id?: string; bytes: Buffer }[] = [];
  /** Deriving a key is slow on purpose, and each host reads the same values. */
  private readonly opened = new Map<string, Buffer>();
  private readonly hidden = new WeakSet<Buffer>();

  constructor(readonly secrets: Secrets) {}

  get hasPasswords(): boolean {
    return this.passwords.length > 0;
  }

  add(password: string | Buffer, id?: string): void {
    this.secrets.areExpected = true;
    this.passwords.push({ id, bytes: Buffer.from(password) });
  }

  /** As in Ansible, an id only says which password to try first. */
  private passwordsFor({ id }: Envelope): Buffer[] {
    return this.passwords
      .toSorted((a, b) => Number(b.id === id) - Number(a.id === id))
      .map(({ bytes }) => bytes);
  }

  decrypt(data: string | Buffer): Buffer {
    const text = data.toString();
    const known = this.opened.get(text);
    if (known) return known;
    const envelope = openEnvelope(text);
    const label = envelope.id ? ` for the id "${envelope.id}"` : '';
    if (!this.hasPasswords)
      throw new VaultError(
        `a Vault password${label} is needed. Give --ask-vault-pass, --vault-password-file or --vault-id`,
      );
    for (const password of this.passwordsFor(envelope)) {
      const plain = decryptWith(pbkdf2Sync(password, envelope.salt, ...DERIVATION), envelope);
      if (!plain) continue;
      this.opened.set(text, plain);
      return plain;
    }
    throw new VaultError(`the Vault password${label} is wrong, or the data was changed`);
  }

  /** Gives nothing if it cannot. It works on another thread, as there may be thousands. */
  async tryToOpen(text: string): Promise<Buffer | undefined> {
    const envelope = unlessBroken(() => openEnvelope(text));
    if (!envelope || this.opened.has(text)) return this.opened.get(text);
    for (const password of this.passwordsFor(envelope)) {
      const plain = decryptWith(await promisify(pbkdf2)(password, envelope.salt, ...DERIVATION), envelope);
      if (!plain) continue;
      this.opened.set(text, plain);
      return plain;
    }
    return undefined;
  }

  /** A file's content. If it was encrypted, its text is a secret from now on. */
  readFile(path: string): Buffer {
    const bytes = readBytes(path);
    if (!isEncrypted(bytes)) {
      this.secrets.sent.publicWords.addFile(path);
      return bytes;
    }
    try {
      const plain = this.decrypt(bytes);
      if (this.hidden.has(plain)) return plain;
      this.hidden.add(plain);
      // Text in another encoding is shown in diffs too, with the same replacement characters.
      const text = plain.includes(0) ? '' : plain.toString();
      for (const secret of [text, ...passwordsNamedIn(text).filter(isUnmistakable)]) this.secrets.add(secret);
      if (plain.length <= MAX_FILE_BYTES) hideFile(path, text, this.secrets);
      return plain;
    } catch (error) {
      throw error instanceof VaultError
        ? new VaultError(`${path} could not be decrypted: ${error.message}`)
        : error;
    }
  }
}
