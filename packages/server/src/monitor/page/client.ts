import { createContext } from 'preact';
import type { Notification } from '../../model/views.js';

export interface Paged<Item> {
  total: number;
  items: Item[];
}

export interface Ping {
  name: string;
  operatorLevels: number;
  operator?: { name: string; level: number };
}

/** What a listener hears: the server's messages, whether they are arriving, and that the operator has acted. */
export type News =
  Notification | { type: 'connected' } | { type: 'disconnected'; storeIsDown: boolean } | { type: 'acted' };

/** The request may or may not have had its effect. */
export class NoAnswer extends Error {}

interface Reply {
  success: boolean;
  data: unknown;
  reason: string;
  diagnostics?: { message: string }[];
}

const ANSWER_MS = 30_000;
const RECONNECT_MS = 1000;
/** The load is read from the store twice a second, so this much without it is a dead connection or store. */
const SILENCE_MS = 4000;

/** The server's API. Paths are relative, so the page also works under a proxy's prefix. */
export class Client {
  private readonly listeners = new Set<(news: News) => void>();

  constructor(
    private readonly token: string | null,
    private readonly onUnauthorised: () => void,
  ) {}

  /** Gives the reply's data, or rejects with words for the operator. */
  async request<Data>(method: 'GET' | 'POST' | 'DELETE', path: string, body?: object): Promise<Data> {
    const response = await fetch(path, {
      method,
      headers: this.token === null ? {} : { authorization: `Bearer ${this.token}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    }).catch(() => Promise.reject(new NoAnswer('The server does not answer.')));
    if (response.status === 401) this.onUnauthorised();
    const reply = (await response.json().catch(() => {
      throw new NoAnswer(
        `The server's answer, with the status ${response.status}, is cut off or not its own.`,
      );
    })) as Reply;
    if (reply.success) return reply.data as Data;
    throw new Error(reply.diagnostics?.map(({ message }) => message).join('\n') || reply.reason);
  }

  /** Gives a function that stops listening. */
  listen(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(news: News): void {
    this.listeners.forEach((listener) => listener(news));
  }

  /** Keeps the WebSocket open. Gives a function that closes it for good. */
  connect(): () => void {
    const url = new URL('notification?load', location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    // Unlike the address, these stay out of a proxy's log. Their names may hold only some characters.
    const hex = Array.from(new TextEncoder().encode(this.token ?? ''), (byte) =>
      byte.toString(16).padStart(2, '0'),
    );
    const protocols = this.token === null ? [] : ['factotum', `token.${hex.join('')}`];
    let socket: WebSocket;
    let timer: number;
    let live = false;

    const after = (ms: number, action: () => void): void => {
      clearTimeout(timer);
      timer = window.setTimeout(action, ms);
    };
    const close = (): void => {
      clearTimeout(timer);
      socket.onmessage = socket.onclose = null;
      socket.close();
    };
    const lose = (): void => {
      // The server has taken a new connection, and has had nothing to say on it.
      const storeIsDown = !live && socket.readyState === WebSocket.OPEN;
      live = false;
      close();
      this.tell({ type: 'disconnected', storeIsDown });
      // A browser does not tell why a socket was refused. If it was the token, this request finds out.
      this.request('GET', 'ping').catch(() => undefined);
      after(RECONNECT_MS, open);
    };
    const open = (): void => {
      socket = new WebSocket(url, protocols);
      after(SILENCE_MS, lose);
      socket.onclose = lose;
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        const notification = JSON.parse(data) as Notification;
        if (notification.type === 'load') {
          after(SILENCE_MS, lose);
          if (!live) this.tell({ type: 'connected' });
          live = true;
        }
        this.tell(notification);
      };
    };
    open();
    return close;
  }
}

export const ClientContext = createContext<Client>(null as never);
