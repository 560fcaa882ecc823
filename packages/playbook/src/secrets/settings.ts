import { MIN_DERIVED_LENGTH } from './spellings.js';

export const mayNamePassword = (name: string): boolean =>
  /pass|pw|pin|secret|token|key|code|cv[cv]|otp|salt|seed|auth|cred/i.test(name);

/**
 * Whether a value of a Vault file is taken for a setting, such as `2`, `443` or `app`. Ordinary text is full of those,
 * and to mask every word that holds one would spoil it. `name` has the keys that lead to the value.
 */
export function isSetting(name: string, text: string): boolean {
  return text.length < MIN_DERIVED_LENGTH && !mayNamePassword(name);
}
