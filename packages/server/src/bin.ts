#!/usr/bin/env node
import { createRequire } from 'node:module';
import { reuseRequiredCode } from '@factotum/cache';

// Compiling the server and its libraries would take much of the time to start.
const keepCode = reuseRequiredCode(import.meta.url);
const { main } = createRequire(import.meta.url)('./main.cjs') as typeof import('./main.js');
await main(keepCode);
