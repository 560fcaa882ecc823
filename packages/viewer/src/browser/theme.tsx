import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import graph from './graph.css';
import { FONT_FAMILY } from './text-fit.js';
import theme from './theme.css';

/** Gives the document the viewer's colours and controls, and then a page's own styles. */
export function addStyles(...own: string[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([`:root { --font: ${FONT_FAMILY} }`, theme, graph, ...own].join('\n'));
  document.adoptedStyleSheets = [sheet];
}

/** A page follows the system's light or dark until this is pressed. */
export function ThemeButton(): VNode {
  const [dark, setDark] = useState(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const toggle = (): void => {
    document.documentElement.style.colorScheme = dark ? 'light' : 'dark';
    setDark(!dark);
  };
  return (
    <button class="icon" aria-label="Dark theme" title="Light or dark" aria-pressed={dark} onClick={toggle}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.25" />
        <path d="M8 1.75a6.25 6.25 0 0 1 0 12.5z" fill="currentColor" />
      </svg>
    </button>
  );
}
