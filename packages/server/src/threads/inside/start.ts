// The entry of each thread. It is CommonJS, so that it runs before Node has loaded its loader of ES modules.
import { clearHeapFlag } from './heap-flag.js';

clearHeapFlag();
void import(new URL('thread-main.js', import.meta.url).href);
