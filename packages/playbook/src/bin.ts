#!/usr/bin/env node
import { join } from 'node:path';
import { compile } from '@factotum/cache';

// Compiling the program would take a third of a short run.
const program = compile(join(import.meta.dirname, 'main.cjs'), 'utf8');
process.once('beforeExit', program.keep);
program.run();
