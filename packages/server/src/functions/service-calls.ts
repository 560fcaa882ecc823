import { setTimeout as sleep } from 'node:timers/promises';
import { findWrongInput, type Outcome, type Service } from '../model/declaration.js';
import { describeError } from '../model/errors.js';
import type { Urgency } from '../model/urgency.js';
import { valueOf, type Values } from '../model/values.js';
import { Slots } from '../queues/slots.js';
import { callApi, readReply } from './api-calls.js';
import { sendRequest, type Exchange } from './http-request.js';
import type { RegisteredSecrets, ServiceStore } from './registered-secrets.js';
import type { Secrets } from './secret-forms.js';
import { noteOrigin, type Sent } from './secrets.js';

/** A service that called back before it answered gets this long to finish its answer. */
const LINGER_MS = 5000;
const STORE_RETRY_MS = 200;

export interface ServiceCall extends Urgency {
  function: string;
  inputs: Values;
  /** The outputs to keep. */
  outputs: string[];
  /** What its inputs may hold, and its errors must not show. */
  secrets: Secrets;
  /** Runs when the call's turn has come. The request goes out only if this gives the id to send it under. */
  prepare(service: Service): Promise<{ id: string; attempt: number; sent: Sent } | undefined>;
  /** With no outcome, the service has accepted the call and will call back. After a failure it `mayCallBack` too. */
  answered(outcome?: Outcome, mayCallBack?: boolean): void;
}

function callService(service: Service, call: ServiceCall, callbackId: string, attempt: number): Exchange {
  const inputs = service.inputs.map(({ name, type }) => ({ name, value: valueOf(call.inputs, name), type }));
  return sendRequest(service, { callbackId, attempt, inputs }, { secrets: call.secrets });
}

/** Sends steps to services. Each function has slots of its own, so one that hangs holds up no other. */
export class ServiceCalls {
  private readonly slots = new Map<string, Slots>();
  private paused = false;

  constructor(
    private readonly store: ServiceStore,
    private readonly registered: RegisteredSecrets,
    private readonly callsPerService: number,
    private readonly topPriority: number,
  ) {}

  get busy(): number {
    return [...this.slots.values()].reduce((sum, { busy }) => sum + busy, 0);
  }

  get depths(): number[] {
    const total = new Array<number>(this.topPriority).fill(0);
    for (const { queue } of this.slots.values())
      queue.depths.forEach((size, level) => (total[level] += size));
    return total;
  }

  /** Gives a function that gives the call up, and frees its slot. */
  submit(call: ServiceCall): () => void {
    let stopped = false;
    let exchange: Exchange | undefined;
    let lingerMs = 0;
    let freeSlot: (() => void) | undefined;

    const send = async (): Promise<void> => {
      const { store, registered } = this;
      const [found] = await Promise.all([store.getServices([call.function]), registered.refresh()]).catch(
        () => [],
      );
      if (stopped) return;
      // A store that does not answer is no failure of the step.
      if (!found) return sleep(STORE_RETRY_MS).then(send);
      const sending = await call.prepare(found[0]);
      if (!sending || stopped) return;
      const service = { ...found[0], ...sending.sent, registered };
      const error = findWrongInput(service, call.inputs);
      if (error) return call.answered({ error });
      const isApi = service.kind === 'api';
      if (!isApi) lingerMs = LINGER_MS;
      exchange = isApi
        ? callApi(service, call.inputs, sending.id, call.secrets)
        : callService(service, call, sending.id, sending.attempt);
      const answer = await exchange.answer;
      exchange = undefined;
      if (stopped) return;
      if (isApi) call.answered(noteOrigin(service, readReply(service, call.outputs, answer)));
      else if ('failure' in answer)
        call.answered(
          noteOrigin(service, { error: answer.failure, summary: answer.summary }),
          answer.unanswered,
        );
      else call.answered();
    };

    const withdraw = this.slotsOf(call.function).submit(call, (free) => {
      freeSlot = free;
      void send()
        .catch((error) => stopped || call.answered({ error: describeError(error) }))
        .finally(free);
    });
    return () => {
      stopped = true;
      withdraw();
      freeSlot?.();
      if (exchange) setTimeout(() => exchange?.abort(), lingerMs).unref();
    };
  }

  pause(): void {
    this.paused = true;
    for (const slots of this.slots.values()) slots.pause();
  }

  private slotsOf(name: string): Slots {
    let slots = this.slots.get(name);
    if (!slots) this.slots.set(name, (slots = new Slots(this.callsPerService, this.topPriority)));
    if (this.paused) slots.pause();
    return slots;
  }
}
