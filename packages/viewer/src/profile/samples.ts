import type { Profiler, Runtime } from 'node:inspector';
import type { Bundle } from './bundle.js';
import { installedPackageOf, pathOf } from './files.js';
import { RECORDER_FILE, type Closing, type Slice } from './journal.js';

type BundleOf = (file: string) => Bundle | undefined;

/** Splits slices where the sampler saw more: a source inside a bundle, or a module that did not announce itself. */
export function refineSlices(slices: Slice[], samples: Closing['samples'], bundleOf: BundleOf): Slice[] {
  const { nodes = [], samples: taken = [], timeDeltas = [] } = samples?.profile ?? {};
  if (taken.length === 0) return slices;
  const stackOf = stacksOf(nodes);
  let time = samples!.end - timeDeltas.reduce((sum, delta) => sum + delta, 0);
  const times = timeDeltas.map((delta) => (time += delta));

  const refined: Slice[] = [];
  let sample = 0;
  for (const slice of slices) {
    let previous: Slice | undefined;
    while (times[sample] <= slice.start) sample++;
    // Each sample within the slice stands for the time since the one before, and the last for the rest too.
    for (; times[sample] <= slice.end; sample++) {
      const file = fileAt(stackOf(taken[sample]), slice.file, bundleOf);
      if (previous && previous.file === file) previous.end = times[sample];
      else {
        const opening: Omit<Slice, 'end'> = previous ? { task: slice.task, start: previous.end } : slice;
        refined.push((previous = { ...opening, file, end: Math.max(opening.start, times[sample]) }));
      }
    }
    if (previous) previous.end = slice.end;
    else refined.push(slice);
  }
  return refined;
}

/** Gives a function that lists a node's frames, the outermost first. */
function stacksOf(nodes: Profiler.ProfileNode[]): (id: number) => Runtime.CallFrame[] {
  const frames = new Map(nodes.map(({ id, callFrame }) => [id, callFrame]));
  const parents = new Map(nodes.flatMap(({ id, children = [] }) => children.map((child) => [child, id])));
  return (id) => {
    const stack: Runtime.CallFrame[] = [];
    for (let at: number | undefined = id; at !== undefined; at = parents.get(at)) stack.push(frames.get(at)!);
    return stack.reverse();
  };
}

function isModuleBody({ functionName, lineNumber, columnNumber, url }: Runtime.CallFrame): boolean {
  return functionName === '' && lineNumber === 0 && columnNumber === 0 && url.startsWith('file:');
}

function fileAt(
  stack: Runtime.CallFrame[],
  known: string | undefined,
  bundleOf: BundleOf,
): string | undefined {
  const body = stack.findLastIndex(isModuleBody);
  const inner = stack.slice(body + 1);
  // The recorder is on the stack inside a `require` and inside a task, and there the ledger is exact.
  if (body < 0 || inner.some(({ url }) => url.endsWith(RECORDER_FILE))) return known;
  const { url } = stack[body];
  const bundle = bundleOf(pathOf(url));
  const sources = inner
    .filter((frame) => frame.url === url)
    .flatMap(({ lineNumber, columnNumber }) => bundle?.sourceAt(lineNumber, columnNumber) ?? []);
  // The outermost package is the one that the app asked for.
  return sources.find(installedPackageOf) ?? sources.at(-1) ?? pathOf(url);
}
