#!/usr/bin/env node
// Starts the bundled program from bytecode that the build made, because compiling it takes as long as several tasks.
// Under another Node than the one that built it, the program is compiled as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'program.js');
const bytecode = join(__dirname, `${process.version}-${process.platform}-${process.arch}.bytecode`);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
(script.runInThisContext() as (load: NodeJS.Require) => void)(require);
