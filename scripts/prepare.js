// Builds the package when npm packs it, or installs it from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm 10 runs this even under `npm pack --ignore-scripts`, which would empty `dist` under whoever is using it.
const keepsBuild = process.env.npm_config_ignore_scripts === 'true' && existsSync('dist');
if (!keepsBuild) execSync('tsdown', { stdio: 'inherit' });
