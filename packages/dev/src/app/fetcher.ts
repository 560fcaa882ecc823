import { invoke } from './channel.js';

/** A call of the module runner's. */
export interface Call {
  data: { name: string; data: [url?: string, importer?: string, options?: { cached?: boolean }] };
}

type Reply =
  { result: { code?: string; id?: string; invalidate?: boolean; cache?: true } } | { error: unknown };

/** Vite's form of an `import` statement that leads to one of the app's modules. */
const OWN_IMPORT = /await __vite_ssr_import__\("(\/[^"\\]+)"/g;

/** Gets the runner its modules from Vite. The runner asks for one at a time, so each one's imports are asked for ahead. */
export class Fetcher {
  private readonly ahead = new Map<string | undefined, Promise<Reply>>();

  constructor(private readonly isLoaded: (url: string) => boolean) {}

  answer(call: Call): Promise<Reply> {
    const { name, data } = call.data;
    if (name !== 'fetchModule') return invoke(call) as Promise<Reply>;
    const [url, , options] = data;
    // Left alone, the runner would evaluate a module anew whenever it is imported after Vite has seen a change.
    if (options?.cached) return Promise.resolve({ result: { cache: true } });
    return this.ahead.get(url) ?? this.fetch(call);
  }

  /** After an edit, what was fetched ahead may be out of date. */
  forget(): void {
    this.ahead.clear();
  }

  private async fetch(call: Call): Promise<Reply> {
    const reply = (await invoke(call)) as Reply;
    if (!('result' in reply)) return reply;
    reply.result.invalidate = false;
    for (const [, url] of reply.result.code?.matchAll(OWN_IMPORT) ?? []) {
      if (this.ahead.has(url) || this.isLoaded(url)) continue;
      const data: Call['data']['data'] = [url, reply.result.id, call.data.data[2]];
      this.ahead.set(url, this.fetch({ ...call, data: { ...call.data, data } }));
    }
    return reply;
  }
}
