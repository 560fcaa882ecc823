import { createHash } from 'node:crypto';

export interface HtmlPage {
  /** A `?browser` bundle. It sets the title and the styles, and draws into the body. */
  script: string;
  /** Becomes the JSON in the element `#data`. */
  data?: unknown;
  /** Where the page may send requests, as in a content security policy. By default, nowhere. */
  connectTo?: string;
}

/** A page in one file. Its policy lets it run its own script and load nothing. */
export function htmlPage({ script, data = null, connectTo = "'none'" }: HtmlPage): string {
  // Inside a script element only `<` can begin markup, and in JSON and JavaScript these stand only in strings.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const code = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const hash = createHash('sha256').update(code).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'sha256-${hash}'; connect-src ${connectTo}; base-uri 'none'; form-action 'none'">
<link rel="icon" href="data:,">
<title>Factotum</title>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script id="data" type="application/json">${json}</script>
<script>${code}</script>
</body>
</html>
`;
}
