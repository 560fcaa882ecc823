import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWithAnsible, expectSameAsAnsible, withAnsible } from './support/ansible.js';
import { play, playJson } from './support/play.js';

const PLUGINS = {
  'filter_plugins/mine.py': `
import os, jinja2
open(os.path.join(os.path.dirname(__file__), "imported"), "w").close()

def described(value, *more, **named):
    print("noise")
    return [value, list(more), named, isinstance(value, float)]

class FilterModule:
    def filters(self):
        return {
            "described": described,
            "basename": lambda path: "overridden",
            "initial": lambda text: text[0],
            "broken": lambda value: 1 / 0,
            "picky": lambda text: int(text[:6]),
            "fatal": lambda value: os._exit(1),
            "nosy": jinja2.pass_context(lambda context, name: context.get(name)),
        }
`,
  'collections/ansible_collections/my/tools/plugins/test/colours.py': `
class TestModule:
    def tests(self):
        return {"blue": lambda colour: colour == "navy"}
`,
};
const playbook = (tasks, vars = {}) => ({
  ...PLUGINS,
  'play.yaml': [{ hosts: 'localhost', gather_facts: false, vars, tasks }],
});
const showing = (name, expression) => ({ name, debug: { msg: `{{ ${expression} }}` }, ignore_errors: true });

describeWithAnsible('filters and tests that are written in Python', () => {
  it('give what they give under Ansible', async () => {
    const expressions = [
      `1.0 | described({1: none}, 2 ** 70, text="é'{" ~ "{ 1 }}") | string`,
      "['navy', 'red'] | select('my.tools.blue')",
      "'/a/b' | basename",
      "'c:/a/b' | win_basename",
      "'<b>x</b>' | striptags",
      '[[1, 2], [2]] | community.general.lists_union(flatten=true)',
      '[10 ** -5, 10 | pow(-5), 1.1 ** 100, 3 | log, 125 | log(5), 2 | log(10), 10 | root(3), 2 | pow(10)]',
      "missing | described | default('none')",
    ];
    const { recap } = await expectSameAsAnsible(
      playbook([{ debug: { msg: expressions.map((text) => `{{ ${text} }}`) } }]),
    );
    expect(recap).toEqual({ localhost: 'ok=1' });
  });

  it('fail only their own task, and show nothing that they make of a secret', async () => {
    const tasks = [
      showing('Broken', '1 | broken'),
      showing('Fatal', '1 | fatal'),
      showing('Nosy', "'playbook_dir' | nosy"),
      showing('Secret', '("x" ~ ansible_password) | initial ~ ansible_password | initial'),
      showing('Picky', 'ansible_password | picky'),
    ];
    const { results } = await playJson(playbook(tasks, { ansible_password: 'long enough' }), [], withAnsible);
    expect(Object.values(results).map(({ msg }) => msg)).toEqual([
      expect.stringMatching(/"broken" failed.*division by zero/),
      expect.stringMatching(/Python ended/),
      expect.stringMatching(/reads the task's variables/),
      '********',
      'the filter "picky" failed. Its message is not shown, because it was given a secret',
    ]);
  });

  it('are found, and not run, by a check', async () => {
    const tasks = [{ debug: {}, when: "'a' | initial == 'a'" }, showing('Absent', '1 is my.tools.green')];
    const { stderr, root } = await play(playbook(tasks), ['--syntax-check'], withAnsible);
    expect(stderr.match(/^error.*/gm)).toEqual([
      expect.stringContaining('"my.tools.green" is not supported'),
    ]);
    expect(existsSync(join(root, 'filter_plugins/imported'))).toBe(false);
  });
});
