import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../model/errors.js';
import type { Notification } from '../model/views.js';
import type { ServerNode } from '../node.js';

const LOAD_EVERY_MS = 500;
/** A listener that falls this far behind is cut off. It can connect again and read the present state. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
const CLOSE_WAIT_MS = 500;

export function addNotificationSocket(app: FastifyInstance, node: ServerNode): void {
  /** Each socket, and whether it asked for the load. */
  const sockets = new Map<WebSocket, boolean>();

  const send = (notifications: Notification[]): void => {
    for (const notification of notifications) {
      const text = JSON.stringify(node.secrets.hideInView(notification));
      for (const [socket, wantsLoad] of sockets) {
        if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
        else if (wantsLoad || notification.type !== 'load') socket.send(text);
      }
    }
  };

  const tell = (notifications: Notification[]): void => {
    if (sockets.size > 0) node.secrets.afterRefresh(() => send(notifications));
  };

  const tellLoad = (): void => {
    if (![...sockets.values()].includes(true)) return;
    Promise.all([node.driver.nodes(), node.queues()]).then(
      ([nodes, queues]) => tell([{ type: 'load', nodes, queues, problem: node.driver.problem }]),
      // The store is down, which the node has logged. The next reading follows shortly.
      () => undefined,
    );
  };

  node.listeners.add(tell);
  const timer = setInterval(tellLoad, LOAD_EVERY_MS).unref();
  app.addHook('preClose', (done) => {
    clearInterval(timer);
    setTimeout(() => sockets.forEach((_, socket) => socket.terminate()), CLOSE_WAIT_MS).unref();
    done();
  });

  app.route({
    method: 'GET',
    url: '/notification',
    schema: { summary: 'A WebSocket of state changes. With ?load, also of nodes and queue depths' },
    handler() {
      throw new Refusal(426, 'This route is a WebSocket.');
    },
    wsHandler(socket, { query }) {
      sockets.set(socket, 'load' in (query as object));
      socket.on('close', () => sockets.delete(socket));
      tellLoad();
    },
  });
}
