// Runs before each of the server's test files, which share their workers and so load a module only once.
import { aroundEach } from 'vitest';
import { trackTest } from './concurrent.js';

aroundEach(trackTest);
