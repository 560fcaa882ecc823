import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

/** Starts the system's Chromium, headless. Use it inside `describeWith(['chromium'], …)`. */
export function launchChromium() {
  return chromium.launch({
    // The shell has the same engine without the browser's own windows, which cost more than the pages under test.
    executablePath: findProgram('chromium-headless-shell') ?? findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
