/** A `TaskDeclaration` from the options that a user would write. Each task has a file of its own unless told. */
export function declareTask(name, options = {}) {
  const {
    dependencies = [],
    optionalDependencies = [],
    before = [],
    resultsRead = [],
    file = `src/${name}.ts`,
    declaration,
    ...settings
  } = options;
  const at = (line) => ({ file, line, column: 1 });
  const references = (names, line) => names.map((other) => ({ name: other, location: at(line) }));
  return {
    name,
    location: at(1),
    dependencies: references(dependencies, 2),
    optionalDependencies: references(optionalDependencies, 3),
    before: references(before, 4),
    resultsRead: references(resultsRead, 9),
    settings,
    settingLocations: Object.fromEntries(Object.keys(settings).map((key) => [key, at(5)])),
    className: name,
    classImport: { specifier: `./${name}.js`, exportName: name },
    needsArguments: false,
    generic: false,
    ...declaration,
  };
}

/** Declarations from `{ Name: options }`. */
export function declareTasks(tasks) {
  return Object.entries(tasks).map(([name, options]) => declareTask(name, options));
}
