import { asBoolean } from '../connection/index.js';
import type { Play } from '../playbook/model.js';
import { LayeredScope } from '../template/layered-scope.js';
import { Expression, resolve, Secret } from '../template/template.js';
import { toText, type Dict } from '../template/value.js';
import type { Run } from './run.js';

const HASHED = new Expression(
  "answer | string | password_hash(prompt.encrypt, prompt.get('salt'), prompt.get('salt_size'))",
);

/** Sets the variables of a play's `vars_prompt`, but for those that `-e` has set. An answer is never a template. */
export async function askPrompts(play: Play, run: Run): Promise<void> {
  const { variables, sources } = run.project;
  const { prompter } = run.settings;
  for (const written of play.prompts) {
    const prompt = resolve(written, variables.scope(play)) as Dict;
    const name = toText(prompt.get('name')!);
    if (variables.extra.has(name)) continue;
    const fallback = prompt.get('default');
    const isPrivate = asBoolean(prompt.get('private') ?? true);
    const question = `${toText(prompt.get('prompt') ?? name)}${fallback === undefined ? '' : ` [${toText(fallback)}]`}: `;
    const ask = (text: string): Promise<string | undefined> =>
      prompter.ask(run.secrets.hide(text), !isPrivate, run.signal);

    let answer: string | undefined;
    if (!prompter.isInteractive) run.warn('Not prompting as we are not in interactive mode');
    else {
      answer = await ask(question);
      while (
        asBoolean(prompt.get('confirm') ?? false) &&
        answer !== undefined &&
        answer !== (await ask(`confirm ${question}`))
      ) {
        if (run.interrupted) return;
        console.error('***** VALUES ENTERED DO NOT MATCH ****');
        answer = await ask(question);
      }
    }
    if (run.interrupted) return;
    if (answer && isPrivate) run.secrets.add(answer);
    const value = answer || (fallback ?? answer ?? 'None');
    const given = new LayeredScope([], sources).with([
      ['answer', value],
      ['prompt', prompt],
    ]);
    const stored = prompt.get('encrypt') ? resolve(HASHED, given) : value;
    play.assets.variables.set(name, answer && isPrivate ? new Secret(stored) : stored);
  }
}
