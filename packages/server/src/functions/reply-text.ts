/** A reply's text, in the charset that its content type names. An error completes the sentence "the reply …". */
export function decode(body: Buffer, type = '', { fatal = true } = {}): string {
  const charset = /;\s*charset\s*=\s*"?([^\s";]+)/i.exec(type)?.[1] ?? 'utf-8';
  try {
    // Plain "utf-16" leaves the order of bytes to their mark, and a decoder would always take the low one first.
    const isBigEndian = /^utf-16$/i.test(charset) && body[0] === 0xfe && body[1] === 0xff;
    const decoder = new TextDecoder(isBigEndian ? 'utf-16be' : charset, { fatal });
    // In one go, some versions of Node take windows-1252 for Latin-1, and lose the euro sign.
    return decoder.decode(body, { stream: true }) + decoder.decode();
  } catch (cause) {
    if (!fatal) return body.toString();
    throw new Error(`cannot be read as ${charset} text`, { cause });
  }
}
