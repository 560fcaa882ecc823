// `node --import factotum/register`: generates if needed, and lets Node's own type stripping run tasks.
import module from 'node:module';
import { formatErrors, formatWarnings, generate, UsageError } from '@factotum/compiler';
import { erasuresByFile } from '@factotum/plugins';
import { createHooks, type Hooks } from './hooks.js';

const { registerHooks } = module as { registerHooks?: (hooks: Hooks) => void };

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

if (!registerHooks || !(process.features as { typescript?: string | false }).typescript) {
  stop(
    `factotum/register needs Node 22.18 or later with its type stripping on, and this is Node ${process.versions.node}. ` +
      'Upgrade Node, or run factotum-gen and then tsx or tsc.',
  );
}

const result = await generate().catch((error: unknown) => {
  if (error instanceof UsageError) stop(`error: ${error.message}`);
  throw error;
});
if (result.warnings.length > 0) console.error(await formatWarnings(result));
if (!result.ok) stop(await formatErrors(result));
// No bundle is checked here, so only its decorator can tell the launch that a gated task's file has run too soon.
const erasures = erasuresByFile(result, ({ gates }) => gates.length > 0);
registerHooks(createHooks(erasures, result.root));
