// Usage: node first-launch.js CONTENDER APP_FOLDER. Prints the milliseconds to describe the graph, and to launch it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [contender, root] = process.argv.slice(2);
const { classes, ran, createLauncher } = await import(pathToFileURL(join(root, 'app.js')));
const dependencies = JSON.parse(readFileSync(join(root, 'dependencies.json'), 'utf8'));
const names = classes.map((_, task) => `Task${task}`);

const PACKAGES = { 'p-graph': 'p-graph', 'async.auto': 'async', avvio: 'avvio' };
const peer = contender in PACKAGES && (await import(PACKAGES[contender]));

// Each puts the graph into its own format, and gives the function that launches it.
const CONTENDERS = {
  factotum: () => () => createLauncher().launchAll(),

  'p-graph'() {
    const nodes = new Map(classes.map((Task, task) => [names[task], { run: () => new Task().onLaunch() }]));
    const edges = dependencies.flatMap((others, task) => others.map((other) => [names[other], names[task]]));
    return () => new peer.PGraph(nodes, edges).run();
  },

  'async.auto'() {
    const steps = classes.map((Task, task) => [
      names[task],
      [...dependencies[task].map((other) => names[other]), async () => new Task().onLaunch()],
    ]);
    const graph = Object.fromEntries(steps);
    return () => peer.default.auto(graph);
  },

  // avvio has no graph: it runs plugins one by one, in the order given.
  avvio() {
    const plugins = classes.map((Task) => async () => new Task().onLaunch());
    return () => {
      const app = peer.default();
      for (const plugin of plugins) app.use(plugin);
      return app.ready();
    };
  },

  loop: () => async () => {
    for (const Task of classes) {
      const result = new Task().onLaunch();
      if (result) await result;
    }
  },
};

// The first reading of the clock loads it.
performance.now();
const describing = performance.now();
const launch = CONTENDERS[contender]();
const started = performance.now();
await launch();
const elapsed = performance.now() - started;

const position = new Map(ran.map((task, index) => [task, index]));
const inOrder = dependencies.every((others, task) =>
  others.every((other) => position.get(other) < position.get(task)),
);
if (ran.length !== classes.length || position.size !== classes.length || !inOrder) {
  throw new Error(`${contender} did not run each task once, after its dependencies.`);
}
console.log(JSON.stringify({ describe: started - describing, launch: elapsed }));
