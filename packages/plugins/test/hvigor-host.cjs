// A build host with Hvigor's documented plugin interface. Its argument is
// { plugins: [name], targets: [name], modules: { folder: { kind, plugins: [name] } } }, and it prints each task that it runs.
const { resolve } = require('node:path');
const plugins = require(require.resolve('factotum/hvigor', { paths: [process.cwd()] }));

const project = JSON.parse(process.argv[2]);
const { targets = ['default', 'beta'] } = project;

class Node {
  tasks = new Map();
  callbacks = [];
  evaluated = false;

  constructor(name, kind, pluginNames, children = []) {
    Object.assign(this, { name, kind, pluginNames, children });
  }
  getNodeName = () => this.name;
  getNodePath = () => resolve(this.kind === 'app' ? '.' : this.name);
  getAllPluginIds = () => [`com.ohos.${this.kind}`];
  subNodes = (callback) => this.children.forEach((child) => callback(child));
  afterNodeEvaluate = (callback) => void this.callbacks.push(callback);

  getContext(id) {
    if (!this.evaluated || id !== `com.ohos.${this.kind}`) return undefined;
    return {
      targets: (callback) => targets.forEach((name) => callback({ getTargetName: () => name })),
    };
  }

  registerTask(task) {
    if (this.tasks.has(task.name)) throw new Error(`${task.name} is registered twice`);
    this.tasks.set(task.name, task);
  }

  async evaluate() {
    for (const name of this.pluginNames) await plugins[name]().apply(this);
    this.evaluated = true;
    for (const callback of this.callbacks) callback(this);
    for (const child of this.children) await child.evaluate();
  }
}

async function build() {
  const modules = Object.entries(project.modules).map(
    ([name, each]) => new Node(name, each.kind, each.plugins ?? []),
  );
  await new Node('app', 'app', project.plugins ?? [], modules).evaluate();
  for (const { name, tasks } of modules) {
    for (const task of tasks.values()) {
      await task.run();
      console.log(`${name}: ${task.dependencies} → ${task.name} → ${task.postDependencies}`);
    }
  }
}

build().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
