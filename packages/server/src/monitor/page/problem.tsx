import type { VNode } from 'preact';

/** Something that went wrong, which screen readers say at once. */
export function Problem({ text }: { text?: string }): VNode | null {
  return text ? (
    <p class="problem notice" role="alert">
      {text}
    </p>
  ) : null;
}
