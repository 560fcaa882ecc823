import { join } from 'node:path';
import { writeProject, type ProjectShape } from '../generator/project.js';
import { COLUMNS, timeGenerator } from '../generator/time-generator.js';
import type { Suite } from '../measure.js';

const PROJECTS: (ProjectShape & { rounds: number })[] = [
  { files: 200, tasks: 20, rounds: 7 },
  { files: 5000, tasks: 200, rounds: 9 },
  { files: 5000, tasks: 200, constants: true, rounds: 9 },
  { files: 50_000, tasks: 2000, rounds: 1 },
];

export const run: Suite = async (scratch) => {
  const table = [['Files', 'Tasks', ...COLUMNS]];
  for (const [index, shape] of PROJECTS.entries()) {
    const cwd = join(scratch, String(index));
    const { taskFiles, otherFiles } = writeProject(cwd, shape);
    const cells = await timeGenerator({
      cwd,
      taskFile: taskFiles[1],
      otherFile: otherFiles[1],
      rounds: shape.rounds,
    });
    const tasks = `${shape.tasks.toLocaleString('en')}${shape.constants ? ', named by constants' : ''}`;
    table.push([shape.files.toLocaleString('en'), tasks, ...cells]);
  }
  return [table];
};
