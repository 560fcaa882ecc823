// The entry of the app's process under `factotum-gen dev`. It is built apart, so that it loads nothing of the compiler.
import { SETUP_VARIABLE, type Setup } from '../protocol.js';
import { listen, send } from './channel.js';
import { followRequire } from './common-js.js';
import { Evaluator } from './evaluator.js';
import { HotApp } from './hot-app.js';
import { Launchers } from './launchers.js';
import { Modules } from './modules.js';
import { isViteError, showError } from './show-error.js';
import { stopOnRequest } from './stopping.js';

const setup = JSON.parse(process.env[SETUP_VARIABLE]!) as Setup;
delete process.env[SETUP_VARIABLE];
process.argv[1] = setup.entry;

const evaluator = new Evaluator(setup);
const launchers = new Launchers(() => modules.filesOfEntry(), evaluator, setup.tasks);
const creating = Modules.create(setup, evaluator);
const app = creating.then((modules) => new HotApp(modules, launchers));
// Before the first `await`, since a message that nobody listens for is lost.
stopOnRequest(launchers);
listen((message) => {
  if (message.type === 'edit')
    void app.then((app) => app.apply(message.edit)).then((outcome) => send({ type: 'outcome', outcome }));
});

const modules = await creating;
followRequire((file) => {
  modules.required.add(file);
  send({ type: 'required', file });
});
await modules.import(setup.entry).catch((error: unknown) => {
  if (!isViteError(error)) throw error;
  console.error(showError(error));
  process.exit(1);
});
