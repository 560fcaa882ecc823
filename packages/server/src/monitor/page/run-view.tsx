import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RunDetails } from '../../model/views.js';
import { ActionButton } from './action-button.js';
import { ItemList } from './item-list.js';
import { Log } from './log.js';
import { Problem } from './problem.js';
import { RunFacts, StepFacts, Variables } from './run-facts.js';
import { Signals } from './signals.js';
import { StepGraph } from './step-graph.js';
import { abridge, describeStatus, StatusTag } from './step-words.js';
import { useAction } from './use-action.js';
import { itemAround, runPath, useItem, useRun, type ItemPlace } from './use-run.js';

/** The graph is that of the whole run, or of one item of an `each`. */
interface Focus {
  item?: ItemPlace;
  step?: string;
}

/** One run, live: its graph, its log and variables, and what can be done to it. */
export function RunView({ id }: { id: string }): VNode {
  const { data: run, problem } = useRun<RunDetails>(id, '');
  const [focus, setFocus] = useState<Focus>({});
  const item = useItem(id, focus.item);
  if (!run) {
    return (
      <section class="panel run" aria-label="Run">
        <Problem text={problem} />
      </section>
    );
  }

  const steps = (focus.item ? item.data?.steps : run.steps) ?? [];
  const step = steps.find(({ id }) => id === focus.step);
  const show = (step: string): void => setFocus({ item: itemAround(step), step });
  const failure = (error: RunDetails['error'], words: string): VNode | undefined =>
    error && (
      <p class="problem notice">
        <button class="link" onClick={() => show(error.step)}>
          Step {error.step} ({error.function})
        </button>{' '}
        {words}: {error.cause}
      </p>
    );

  return (
    <section class="panel run" aria-label="Run">
      <RunHeader run={run} problem={problem ?? item.problem} />
      {failure(run.error, 'failed')}
      {failure(run.undoError, 'failed to undo')}
      <Signals
        run={id}
        waits={run.waiting}
        selected={
          step?.status === 'waiting' ? { step: step.id, signal: step.name, dueAt: step.dueAt } : undefined
        }
        onShow={show}
      />
      {focus.item && (
        <nav class="heading" aria-label="Item">
          <button onClick={() => show(focus.item!.each)}>Back to step {focus.item.each}</button>
          <b>Item {focus.item.index}</b>
          {item.data && <StatusTag status={item.data.status} />}
          {item.data && <code>{abridge(item.data.value, 200)}</code>}
        </nav>
      )}
      <StepGraph steps={steps} selected={focus.step} onSelect={(step) => setFocus({ ...focus, step })} />
      <div
        key={step?.id}
        class="about scrolls"
        tabindex={0}
        role="group"
        aria-label={step ? 'Selected step' : 'About the run'}
      >
        {step ? <StepFacts step={step} /> : <RunFacts run={run} />}
        {step?.items && (
          <ItemList
            run={id}
            each={step.id}
            onOpen={(index) => setFocus({ item: { each: step.id, index } })}
          />
        )}
        {step && <Log run={id} step={step.id} onShow={show} />}
        <Variables variables={run.variables} />
        {!step && <Log run={id} onShow={show} />}
      </div>
    </section>
  );
}

function RunHeader({ run, problem }: { run: RunDetails; problem?: string }): VNode {
  const action = useAction(run.status);
  const post = (verb: string, body?: object): void =>
    action.act((client) => client.request('POST', runPath(run.id, `/${verb}`), body));
  const retry = (): void => post('retry', { retried: run.retried });
  const cancel = (): void => {
    if (confirm(`Cancel this run of ${run.name}? It cannot be resumed.`)) post('cancel');
  };
  const force = (): void => {
    if (confirm(`End this run of ${run.name} now? What has not been undone stays done.`))
      post('cancel', { force: true });
  };
  const isFinal = run.status === 'succeeded' || run.status === 'cancelled';
  const [label, onPress] =
    run.status === 'failed'
      ? ['Retry from the failed step', retry]
      : run.cancelling || run.undoing
        ? ['End without undoing', force]
        : ['Cancel run', cancel];

  return (
    <>
      <header>
        <h2>
          {run.name}{' '}
          <span class="tag" role="status" data-state={run.status}>
            {describeStatus(run)}
          </span>
        </h2>
        <code class="quiet">{run.id}</code>
        {!isFinal && <ActionButton onPress={onPress}>{label}</ActionButton>}
      </header>
      <Problem text={action.problem ?? problem} />
    </>
  );
}
