import { join } from 'node:path';
import { leadingRange } from '@factotum/viewer/launch/figures';
import { median, type Suite } from '../measure.js';
import { judge, type Verdict } from '../profile/accuracy.js';
import { buildApp } from '../profile/app.js';
import { overheadOf, SETUPS } from '../profile/overhead.js';
import { seededApp } from '../profile/seeded-app.js';

const APPS = 20;

/** A prediction counts by the middle of the figure that the report leads with. */
function errorOf({ predicted, measured }: Verdict): number {
  const { least, most } = leadingRange(predicted);
  return Math.abs((least + most) / 2 / measured - 1);
}

const percent = (share: number): string => `${Math.ceil(share * 100)}%`;

export const run: Suite = async (scratch) => {
  const accuracy = [
    [
      'Waits',
      'First saves most (within 10%)',
      'Saving within 15%',
      'Median error',
      'Worst error',
      'Range holds it (within 15%)',
    ],
  ];
  const apps = Array.from({ length: APPS }, (_, index) => {
    const [root, app] = [join(scratch, `app-${index}`), seededApp(index + 1)];
    buildApp(root, app.files);
    return { root, app };
  });
  for (const waits of ['timers', 'sockets'] as const) {
    const verdicts: Verdict[] = [];
    for (const { root, app } of apps) verdicts.push(await judge(root, app, waits));
    verdicts.forEach((verdict, index) => {
      if (!verdict.savesMost || errorOf(verdict) > 0.15)
        console.error(`Missed with ${waits}, on seed ${index + 1}: ${JSON.stringify(verdict)}`);
    });
    const share = (passes: (verdict: Verdict) => boolean): string =>
      `${verdicts.filter(passes).length} of ${APPS}`;
    accuracy.push([
      waits,
      share(({ savesMost }) => savesMost),
      share((verdict) => errorOf(verdict) <= 0.15),
      percent(median(verdicts.map(errorOf))),
      percent(Math.max(...verdicts.map(errorOf))),
      share(
        ({ predicted, measured }) => predicted.least <= measured * 1.15 && predicted.most >= measured * 0.85,
      ),
    ]);
  }
  const overhead = [
    ['App', 'Ready after', '`recordTrace()` adds', '`profile` adds', 'Its report is over by'],
  ];
  for (const setup of Object.keys(SETUPS)) overhead.push(await overheadOf(scratch, setup));
  return [accuracy, overhead];
};
