import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { toJson } from '../src/template/json.js';
import { loopItems } from '../src/template/lookups/index.js';
import { fromJson } from '../src/template/python-literal.js';
import { Condition, resolve, Template } from '../src/template/template.js';
import { captured, TemplateError } from '../src/template/value.js';
import { ansible, describeWithAnsible, expectSameAsAnsible } from './support/ansible.js';
import { randomExpressions, randomTemplates } from './support/random-templates.js';
import { CONDITIONS, EXPRESSIONS, FILE_TEXTS, FILES, TEXTS, VARIABLES } from './support/template-cases.js';
import { scopeOf } from './support/templates.js';

const SEED = Number(process.env.TEMPLATE_SEED ?? 20);
const COUNT = Number(process.env.TEMPLATE_COUNT ?? 60);
const FAILS = 'fails';

/** Runs these tasks in one call. Each registers `r<index>`, and the result is what `report` then renders to. */
async function askAnsible(files, tasks, report) {
  const root = createProject({
    ...FILES,
    ...files,
    'vars.yaml': `${VARIABLES}\n${files['vars.yaml'] ?? ''}`,
    'play.yaml': JSON.stringify([
      {
        hosts: 'localhost',
        gather_facts: false,
        vars_files: ['vars.yaml'],
        tasks: [
          ...tasks.map((task, index) => ({
            ...task,
            register: `r${index}`,
            ignore_errors: true,
            no_log: true,
          })),
          { copy: { dest: '{{ playbook_dir }}/report.json', content: `{{ ${report} | to_json }}` } },
        ],
      },
    ]),
  });
  const { code, stdout, stderr } = await ansible(root, [], {
    ANSIBLE_JINJA2_EXTENSIONS: 'jinja2.ext.do,jinja2.ext.loopcontrols',
  });
  expect(code, stdout.slice(-2000) + stderr.slice(-2000)).toBe(0);
  vi.stubEnv('NO_COLOR', '1');
  const scope = scopeOf(readFileSync(join(root, 'vars.yaml'), 'utf8'), root);
  return { scope, report: fromJson(readFileSync(join(root, 'report.json'), 'utf8')) };
}

function outcome(evaluate) {
  const result = captured(evaluate);
  return result instanceof TemplateError ? FAILS : toJson(result);
}

function expectNoDifferences(cases, theirs, ours) {
  expect(theirs).toHaveLength(cases.length);
  const rows = cases.map((source, index) => ({ source, theirs: theirs[index], ours: ours[index] }));
  expect(rows.filter((row) => row.theirs !== row.ours)).toEqual([]);
}

/** Renders each as a value, and each of `fileTexts` as a file. Gives the share that did not fail. */
async function compareTemplates(values, fileTexts) {
  const sources = [...values, ...fileTexts.map((_, index) => `{{ lookup('template', '${index}.j2') }}`)];
  const files = {
    ...Object.fromEntries(fileTexts.map((text, index) => [`templates/${index}.j2`, text])),
    'vars.yaml': `cases: ${JSON.stringify(sources)}`,
  };
  const task = { debug: { msg: ['{{ cases[item] }}'] }, loop: sources.map((_, index) => index) };
  const { scope, report } = await askAnsible(files, [task], 'r0.results');
  const theirs = report.map((result) => (result.get('failed') ? FAILS : toJson(result.get('msg'))));
  const ours = sources.map((_, index) =>
    outcome(() => resolve([new Template(`{{ cases[${index}] }}`)], scope)),
  );
  expectNoDifferences([...values, ...fileTexts.map((text) => `file: ${text}`)], theirs, ours);
  return theirs.filter((result) => result !== FAILS).length / theirs.length;
}

describeWithAnsible('Jinja, compared with Ansible', () => {
  it('gives each expression and template the same value and type, or fails as well', async () => {
    const values = [...EXPRESSIONS.map((expression) => `{{ ${expression} }}`), ...TEXTS];
    expect(await compareTemplates(values, [...TEXTS, ...FILE_TEXTS])).toBeGreaterThan(0.75);
  });

  it('renders random expressions and templates alike', async () => {
    const values = [...randomExpressions(COUNT, SEED), ...randomTemplates(COUNT / 2, SEED)];
    expect(await compareTemplates(values, randomTemplates(COUNT / 2, SEED + 1))).toBeGreaterThan(0.5);
  });

  it('finds the same conditions true, false and broken, and gives with_* the same items', async () => {
    const loops = [
      ['items', ['{{ words }}', 1, [[2]]]],
      ['items', '{{ path }}'],
      ['items', '{{ missing }}'],
      ['dict', '{{ base }}'],
      ['sequence', 'start=1 end={{ n }} stride=2'],
      ['first_found', ['{{ missing }}.txt', 'b.txt']],
      ['first_found', [{ files: ['{{ missing }}', 'nope'], skip: true }]],
      ['fileglob', 'files/a*'],
    ];
    const tasks = [
      ...CONDITIONS.map((when) => ({ debug: {}, when })),
      ...loops.map(([name, terms]) => ({ debug: {}, [`with_${name}`]: terms })),
    ];
    const files = { 'vars.yaml': `loops: ${JSON.stringify(loops)}` };
    const { scope, report } = await askAnsible(files, tasks, `[${tasks.map((_, index) => `r${index}`)}]`);
    const theirs = report.map((result) => {
      if (result.get('failed')) return FAILS;
      return toJson(result.get('results')?.map((round) => round.get('item')) ?? !result.get('skipped'));
    });
    const ours = [
      ...CONDITIONS.map((when) => outcome(() => new Condition(when).holds(scope))),
      ...scope.written('loops').map(([name, terms]) => outcome(() => loopItems(name, terms, scope, 'debug'))),
    ];
    expectNoDifferences([...CONDITIONS, ...loops], theirs, ours);
  });

  it('shows the same for each form of debug, and the same task names', async () => {
    const forms = [
      null,
      'var=site',
      'msg="a b {{ n }}"',
      'msg=a\\tb',
      { var: 'n' },
      { var: 'n + 1' },
      { var: 'list[1]' },
      { var: 'nothing' },
      { var: 'json' },
      { var: 'verbatim' },
      { msg: ['{{ n }}', { a: 'x{{ n }}' }] },
      { msg: null },
    ];
    const named = ['On {{ inventory_hostname }}', '部署'].map((name) => ({
      name,
      debug: null,
    }));
    const tasks = [
      ...forms.map((debug) => ({ debug })),
      { 'ansible.builtin.debug': { var: 'item' }, loop: [1, 'a'] },
      { debug: { msg: '{{ item }}' }, loop: ['{{ base | to_json }}'] },
      ...named,
    ];
    const playbook = [{ hosts: 'localhost', gather_facts: false, vars_files: ['vars.yaml'], tasks }];
    await expectSameAsAnsible({ 'vars.yaml': VARIABLES, 'play.yaml': JSON.stringify(playbook) });
  });
});
