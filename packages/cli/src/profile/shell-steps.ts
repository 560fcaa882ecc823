// A later step may be over in a millisecond and need not be Node, so only the text of a script can rule one out.
import { readFileSync } from 'node:fs';
import { basename, parse } from 'node:path';

/** A shell with its options, and then either `-c` and a script, or a script's file. */
const SHELL =
  /^(?:\S*\/)?(?:a|ba|da|k|z)?sh(?: [-+]\w*o \w+| --?[\w-]+)*? (?:-\w*c\w* (?<text>.*)|(?<file>[^-+\s]\S*))/s;
/** It runs one script, with no `pre` and `post`, and is not recorded. */
const NODE_RUN = /^\S*node\S* --run[ =]/;
/** A comment, a redirection, an operator, or a word with its quotes and substitutions. */
const TOKEN =
  /#.*|(?:\d*|&)[<>]+&?\s*[^\s;&|()]+|&&|\|\||\|&?|[;&\n]|(?:\$\([^)]*\)|`[^`]*`|'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|[^\s;&|()<>])+/g;
const ENDS_STEP = /^(&&|\|\||[;&\n])$/;
const IS_NO_WORD = /^(#|(\d*|&)[<>])/;
/** Words that need not show in the command line of the program that they start. */
const LEAVES_NO_TRACE = /^(-|\w+=|(exec|env|nice|nohup|time|command|then|else)$)|[$`*?~]/;
/** Commands that are no step of their own. A trap may only pass a signal on. */
const STARTS_NOTHING = /^(fi|(exit|wait|true)( \S+)?|\w+=\$[!?]|trap (['"])kill [^;&|]*\4 .*)$/;
const RUNS_OTHER_TEXT = /^(\.|source|eval)$/;

/** Whether one program surely has nothing left to run after another that it started. Both are given by their command lines. */
export function endsWithChild(parent: string, child: string): boolean {
  const { text, file } = SHELL.exec(parent)?.groups ?? {};
  if (text === undefined && file === undefined) return NODE_RUN.test(parent) || wraps(parent, child);
  const steps = stepsOf(text ?? scriptIn(file));
  const last = steps.at(-1) ?? [];
  if (last.some(([program]) => RUNS_OTHER_TEXT.test(program))) return false;
  const fits = steps.map((step) => Math.max(...step.map((words) => fitOf(words, child))));
  return steps.length === 1 || fits.pop()! > Math.max(0, ...fits);
}

/** As `time` and `timeout` do, it runs the command that its own arguments end with. */
function wraps(parent: string, child: string): boolean {
  // npm leaves its options out of its title, and a script gets its interpreter.
  const stemsOf = (line: string): string =>
    line
      .split(' ')
      .flatMap((word) => (word.startsWith('-') ? [] : ` ${parse(word).name}`))
      .join('');
  return stemsOf(parent).endsWith(stemsOf(child).replace(/^ node(?= )/, ''));
}

function scriptIn(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** Each step is a pipeline of commands, and each of those a list of words. */
function stepsOf(script: string): string[][][] {
  const steps: string[][][] = [[[]]];
  for (const token of script.replaceAll('\\\n', '').match(TOKEN) ?? []) {
    if (ENDS_STEP.test(token)) steps.push([[]]);
    else if (token.startsWith('|')) steps.at(-1)!.push([]);
    else if (!IS_NO_WORD.test(token)) steps.at(-1)!.at(-1)!.push(token);
  }
  return steps.filter(([words]) => words.length > 0 && !STARTS_NOTHING.test(words.join(' ')));
}

/** How many names the words have, if the command line has all of them. Paths get resolved, and a script gets its interpreter. */
function fitOf(words: string[], commandLine: string): number {
  const namesIn = (text: string): string[] => text.match(/[\p{L}\d]+/gu) ?? [];
  const written = words
    .filter((word) => !LEAVES_NO_TRACE.test(word))
    .flatMap((word) => namesIn(basename(word)));
  const running = new Set(namesIn(commandLine));
  return written.every((name) => running.has(name)) ? written.length : 0;
}
