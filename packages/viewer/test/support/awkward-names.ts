/** Names that mean something in HTML, DOT, Mermaid, a terminal or a JavaScript object. */
export const AWKWARD_NAMES = [
  '</script><b id="injected">bold</b>',
  '<!-- <script>',
  'say "hi" \\N \\',
  'a &amp; b --> c',
  '`**md**` #35; $$x$$ %%{init}%% fa:fa-car',
  '__proto__',
  'end',
  '数据库 🚀',
];

/** Each awkward name, depending on the one before it through `key`. */
export const awkwardChain = (key, more = {}) =>
  Object.fromEntries(
    AWKWARD_NAMES.map((name, index) => [name, { [key]: AWKWARD_NAMES.slice(0, index).slice(-1), ...more }]),
  );
