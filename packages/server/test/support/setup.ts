// Runs before each of the server's test files, which share their workers and so load a module only once.
import { aroundEach } from 'vitest';
import { trackTest } from './concurrent.js';

aroundEach(trackTest);

// A server's threads inherit these. They are Vitest's, and would make each thread compile Node's own modules anew.
process.execArgv = [];
