import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import { HIDDEN } from '../functions/secret-forms.js';
import type { LogEntry } from '../model/logs.js';
import { whyHidden } from '../model/origins.js';
import type { LogView } from '../model/views.js';

/** An entry without the texts that are hidden for their origin: all of them, or single lines. */
export function showLog(
  { origins, ...entry }: LogEntry,
  secrets: RegisteredSecrets,
): LogEntry & Pick<LogView, 'hidden' | 'reason'> {
  const ofEntry = secrets.firstHidden(origins);
  const ofLines = entry.lines.map((line) => secrets.firstHidden(line.origins));
  const lines = entry.lines.map((line, index) => ({
    ...line,
    text: ofLines[index] ? HIDDEN : line.text,
    origins: undefined,
  }));
  const shown = ofEntry ? { ...entry, lines: [], error: undefined, stack: undefined } : { ...entry, lines };
  const hiddenFor = ofEntry ?? ofLines.find(Boolean);
  return hiddenFor ? { ...shown, hidden: true, reason: whyHidden(hiddenFor) } : shown;
}
