import { join } from 'node:path';
import { baseline, factotumGen, writeProject, type ProjectShape } from '../generator/project.js';
import { median, milliseconds, ratio, timeProcess, type Suite } from '../measure.js';
import { editOther, editTask, timeCommand, timeRegenerating, timeWatcher } from '../watch/time-watching.js';

const PROJECTS: ProjectShape[] = [
  { files: 200, tasks: 20 },
  { files: 5000, tasks: 200 },
  { files: 5000, tasks: 200, constants: true },
];

export const run: Suite = async (scratch) => {
  const table = [
    [
      'Files',
      'Tasks',
      'Parse every file',
      'A task: regenerating',
      'A task: from the write',
      'A task: first edit',
      'Another file: regenerating',
      'Another file: from the write',
    ],
  ];
  for (const [index, shape] of PROJECTS.entries()) {
    const cwd = join(scratch, String(index));
    const { taskFiles, otherFiles } = writeProject(cwd, shape);
    const baselines: number[] = [];
    const afterBaseline = <Result>(measure: () => Result): Result => {
      baselines.push(timeProcess(process.execPath, [baseline], { cwd }).ms);
      return measure();
    };
    timeProcess(process.execPath, [factotumGen], { cwd });
    const command = await afterBaseline(() => timeCommand(cwd, taskFiles));
    const figures = [
      await afterBaseline(() => timeRegenerating(cwd, taskFiles, editTask)),
      median(command),
      command[0],
      await afterBaseline(() => timeRegenerating(cwd, otherFiles, editOther)),
      await afterBaseline(() => timeWatcher(cwd, otherFiles)),
    ];
    const parse = median(baselines);
    table.push([
      shape.files.toLocaleString('en'),
      `${shape.tasks}${shape.constants ? ', named by constants' : ''}`,
      milliseconds(parse),
      ...figures.map((ms) => `${milliseconds(ms)}, ${ratio(parse / ms)}`),
    ]);
  }
  return [table];
};
