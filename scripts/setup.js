// Installs and builds the workspace. Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PNPM = 'npx --yes pnpm@10.34.11';
const root = fileURLToPath(new URL('..', import.meta.url));

function run(command) {
  try {
    execSync(command, { cwd: root, stdio: ['ignore', 'inherit', 'inherit'] });
  } catch {
    console.error(`Set-up stopped, because this command failed: ${command}`);
    process.exit(1);
  }
}

console.error('Installing and building Factotum…');
run(`${PNPM} install --frozen-lockfile --config.confirmModulesPurge=false --loglevel=error`);
run(`${PNPM} --recursive --include-workspace-root --loglevel=error run build`);
