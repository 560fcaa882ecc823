/** A reply's text, in the charset that its content type names. An error completes the sentence "the reply …". */
export function decode(body: Buffer, type = '', { fatal = true } = {}): string {
  const charset = /;\s*charset\s*=\s*"?([^\s";]+)/i.exec(type)?.[1] ?? 'utf-8';
  try {
    const decoder = new TextDecoder(charset, { fatal });
    // In one go, some versions of Node take windows-1252 for Latin-1, and lose the euro sign.
    return decoder.decode(body, { stream: true }) + decoder.decode();
  } catch (cause) {
    if (!fatal) return body.toString();
    throw new Error(`cannot be read as ${charset} text`, { cause });
  }
}
