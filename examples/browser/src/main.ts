import { createLauncher } from './_generated/generate_factotum_graph.js';
import { element } from './element.js';

const launcher = createLauncher({
  onEvent({ type, name, error }) {
    if (type === 'fail') console.error(name, error);
    if (type === 'finish')
      element('tasks').append(Object.assign(document.createElement('li'), { textContent: name }));
  },
});

async function choose(choice: 'allowed' | 'declined'): Promise<void> {
  localStorage.setItem('consent', choice);
  element('consent').hidden = true;
  if (choice === 'allowed') await launcher.open('consent');
}

async function start(): Promise<void> {
  const remembered = localStorage.getItem('consent');
  if (remembered === 'allowed') await launcher.open('consent');
  await launcher.launchAll();

  element('allow').onclick = () => choose('allowed');
  element('decline').onclick = () => choose('declined');
  element('consent').hidden = remembered !== null;
}

start().catch(console.error);
