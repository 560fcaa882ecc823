import { homedir } from 'node:os';

/** As in Python, the `~` stays for a user who has no home folder. */
export function expandHome(path: string): string {
  try {
    return path.replace(/^~(?=\/|$)/, homedir);
  } catch {
    return path;
  }
}
