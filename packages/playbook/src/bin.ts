#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { bundleIn } from './bundle.js';

// Compiling the bundle would take a third of the start, so the build keeps V8's compiled code beside it.
const { filename, source, cacheFile } = bundleIn(__dirname);
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const main = new Script(source, { filename, cachedData }).runInThisContext() as (...given: unknown[]) => void;
main(require, {}, __filename, __dirname);
