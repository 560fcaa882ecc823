import { isUtf8 } from 'node:buffer';
import type { SourceLocation } from '@factotum/graph';
import { Deferred } from '../template/deferred.js';
import type { Scope } from '../template/scope.js';
import { captured, fail, TemplateError, type Live } from '../template/value.js';
import type { Vault } from './vault.js';

/** A value tagged `!vault`. It is decrypted when it is read, and its text is never a template. */
export class Encrypted extends Deferred {
  constructor(
    private readonly ciphertext: string,
    private readonly vault: Vault,
    readonly location?: SourceLocation,
  ) {
    super();
  }

  /** Why it cannot be decrypted, if it cannot. */
  problem(): string | undefined {
    const result = this.decrypt();
    return result instanceof TemplateError ? result.message : undefined;
  }

  evaluate(scope: Scope): Live {
    const text = this.decrypt();
    if (typeof text === 'string') scope.provenance.addSecret(text);
    return text;
  }

  private decrypt(): string | TemplateError {
    const text = captured(() => {
      const bytes = this.vault.decrypt(this.ciphertext);
      return isUtf8(bytes) ? bytes.toString() : fail('a Vault value that is not UTF-8 text is not supported');
    });
    if (text instanceof TemplateError) text.location = this.location;
    else this.vault.secrets.add(text);
    return text;
  }
}
