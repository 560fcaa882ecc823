import { useEffect, useState } from 'preact/hooks';

/** The run on show is in the address, so that it can be linked to and Back works. */
export function runLink(id: string): string {
  return `#${new URLSearchParams({ run: id })}`;
}

export function useShownRun(): string | undefined {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener('hashchange', update);
    update();
    return () => removeEventListener('hashchange', update);
  }, []);
  return new URLSearchParams(hash.slice(1)).get('run') || undefined;
}
