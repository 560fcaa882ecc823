// Installs and builds the workspace. Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const STEPS = [
  'pnpm install --frozen-lockfile --config.confirmModulesPurge=false --loglevel=error',
  'pnpm --recursive --include-workspace-root --loglevel=error run build',
];
// One npx for both, since it reads every installed package before it runs anything.
const command = `npx --yes --package pnpm@10.34.11 --call "${STEPS.join(' && ')}"`;
const root = fileURLToPath(new URL('..', import.meta.url));

console.error('Installing and building Factotum…');
try {
  execSync(command, { cwd: root, stdio: ['ignore', 'inherit', 'inherit'] });
} catch {
  console.error(`Set-up stopped, because this command failed: ${command}`);
  process.exit(1);
}
