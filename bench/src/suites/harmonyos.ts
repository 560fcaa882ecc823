import { join } from 'node:path';
import { write } from '../generator/project.js';
import { COLUMNS, timeGenerator } from '../generator/time-generator.js';
import type { Suite } from '../measure.js';

const HARS = Array.from({ length: 20 }, (_, index) => `har${index}`);

function page(index: number): string {
  const section = (name: string): string => `
  @Builder ${name}Section(rows: Row[]) {
    Column({ space: 8 }) {
      Text(\`\${this.title}: \${rows.length} ${name}\`).fontSize(${12 + (index % 8)}).fontWeight(FontWeight.Bold)
      ForEach(rows, (row: Row) => {
        Button(row.label).onClick((): void => { this.selected = row.id; this.model.open('${name}', row.id); })
      }, (row: Row): string => row.id)
    }
    .width('100%')
    .padding({ left: 16, right: 16, top: 8, bottom: 8 })
  }
`;
  const names = [
    'orders',
    'invoices',
    'payments',
    'refunds',
    'notes',
    'events',
    'devices',
    'sessions',
    'coupons',
  ];
  return `import { Model, Row } from './Model';

@Component
export struct Page${index} {
  @State title: string = 'Page ${index}';
  @State selected: string = '';
  private model: Model = new Model();
${names.map(section).join('')}
  build() { Column() { this.ordersSection(this.model.rows) } }
}
`;
}

function task(index: number): string {
  return `import { ITask, Launcher } from 'factotum';

@Launcher({ launchName: 'Task${index}', dependencies: [${index > 0 ? `'Task${index >> 1}'` : ''}] })
export class Task${index} implements ITask {
  async onLaunch(): Promise<void> {
    await new Promise<void>((resolve): number => setTimeout(resolve, ${index}));
    console.info('Task${index} has started');
  }
}
`;
}

function writeApp(root: string, files: number, tasks: number): { taskFile: string; otherFile: string } {
  const dependencies = Object.fromEntries(HARS.map((name) => [name, `file:../${name}`]));
  write(root, 'entry/oh-package.json5', JSON.stringify({ name: 'entry', dependencies }));
  const otherFile = write(root, 'entry/src/main/ets/Index.ets', page(0));
  let taskFile = '';
  HARS.forEach((name, har) => {
    let exports = '';
    for (let index = har; index < files; index += HARS.length) {
      const stem = `src/main/ets/part${Math.floor(index / 200)}/File${index}`;
      const path = write(root, `${name}/${stem}.ets`, index < tasks ? task(index) : page(index));
      exports += `export { ${index < tasks ? 'Task' : 'Page'}${index} } from './${stem}';\n`;
      if (index < tasks) taskFile = path;
    }
    write(root, `${name}/Index.ets`, exports);
    write(root, `${name}/oh-package.json5`, JSON.stringify({ name, main: 'Index.ets' }));
  });
  return { taskFile, otherFile };
}

export const run: Suite = async (scratch) => {
  const table = [['Files', 'Tasks', ...COLUMNS]];
  for (const [files, tasks] of [
    [400, 20],
    [5000, 200],
  ]) {
    const root = join(scratch, String(files));
    const edited = writeApp(root, files, tasks);
    const cells = await timeGenerator({
      cwd: join(root, 'entry'),
      glob: '../*/src/**/*.ets',
      ...edited,
      rounds: 5,
    });
    table.push([files.toLocaleString('en'), String(tasks), ...cells]);
  }
  return [table];
};
