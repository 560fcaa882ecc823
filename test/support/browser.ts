import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

/** Starts the system's Chromium, headless. Use it inside `describeWith(['chromium'], …)`. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
