import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { repoRoot } from '../measure.js';

export const factotumGen: string = join(repoRoot, 'dist/cli/factotum-gen.cjs');
/** Run it in a project: it parses every source there. */
export const baseline: string = fileURLToPath(new URL('parse-every-file.cjs', import.meta.url));

export interface ProjectShape {
  files: number;
  tasks: number;
  /** Whether every name is a constant imported from another file, rather than a literal. */
  constants?: boolean;
}

const FILES_PER_FOLDER = 10;

export function write(root: string, file: string, text: string): string {
  const path = join(root, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** Writes a project in the style of NestJS, and gives the paths of its files with and without a task. */
export function writeProject(
  root: string,
  shape: ProjectShape,
): { taskFiles: string[]; otherFiles: string[] } {
  const compilerOptions = { module: 'nodenext', strict: true, experimentalDecorators: true };
  write(root, 'package.json', JSON.stringify({ name: 'bench' }));
  write(root, 'tsconfig.json', JSON.stringify({ compilerOptions }));
  write(root, 'node_modules/@nestjs/common/package.json', JSON.stringify({ name: '@nestjs/common' }));
  write(
    root,
    'node_modules/@nestjs/common/index.d.ts',
    'export declare function Injectable(): ClassDecorator;',
  );
  write(root, 'src/auth/roles.ts', 'export const Roles = (...roles: string[]) => () => void roles;\n');
  write(root, 'src/base.ts', 'export class BaseController {}\n');
  const names = Array.from({ length: shape.tasks }, (_, task) => `  Task${task} = 'task-${task}',\n`);
  if (shape.constants) write(root, 'src/names.ts', `export enum Names {\n${names.join('')}}\n`);

  const taskFiles: string[] = [];
  const otherFiles: string[] = [];
  const stride = Math.floor(shape.files / shape.tasks);
  for (let index = 0; index < shape.files; index++) {
    const file = `src/feature-${Math.floor(index / FILES_PER_FOLDER)}/part-${index}.ts`;
    const isTask = index % stride === 0 && taskFiles.length < shape.tasks;
    const text = isTask ? taskSource(taskFiles.length, shape.constants) : controllerSource(index);
    (isTask ? taskFiles : otherFiles).push(write(root, file, text));
  }
  return { taskFiles, otherFiles };
}

const IMPORTS = `import { Body, Controller, Get, Inject, Injectable, Param, Query } from '@nestjs/common';
import { Roles } from '../auth/roles';
`;

function methods(index: number): string {
  const method = (name: string): string => `
  /** Finds the ${name} of one account, newest first. */
  @Get(':id/${name}')
  @Roles('reader', 'admin')
  async ${name}(@Param('id') id: string, @Query('page') page = 0, @Body() filter?: Record<string, string>) {
    const rows = await this.store.find({ where: { id, ...filter }, skip: page * ${(index % 50) + 1}, take: 50 });
    if (rows.length === 0) throw new Error(\`No ${name} for \${id}\`);
    return rows.map((row, rank) => ({ ...row, rank }));
  }
`;
  const names = ['orders', 'invoices', 'payments', 'refunds', 'notes', 'events', 'devices', 'sessions'];
  return `  @Inject('STORE') private readonly store!: { find(query: object): Promise<object[]> };\n${names.map(method).join('')}`;
}

/** One in ten is a subclass, which the generator must look at more closely: it could inherit `onLaunch`. */
function controllerSource(index: number): string {
  const isSubclass = index % 10 === 3;
  return `${IMPORTS}${isSubclass ? "import { BaseController } from '../base';\n" : ''}
@Controller('part-${index}')
export class Part${index}Controller ${isSubclass ? 'extends BaseController ' : ''}{
${methods(index)}}
`;
}

function taskSource(task: number, constants?: boolean): string {
  const name = (index: number): string => (constants ? `Names.Task${index}` : `'task-${index}'`);
  const dependencies = [...new Set([task - 1, task >> 1, task - 7])].filter(
    (index) => index >= 0 && index < task,
  );
  return `${IMPORTS}import { Launcher } from 'factotum';
${constants ? "import { Names } from '../names';\n" : ''}
@Injectable()
@Launcher({ launchName: ${name(task)}, dependencies: [${dependencies.map(name).join(', ')}] })
export class Task${task} {
  onLaunch() {
    return this.orders('warm-up');
  }
${methods(task)}}
`;
}
