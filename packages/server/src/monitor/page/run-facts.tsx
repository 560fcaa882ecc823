import { Facts } from '@factotum/viewer/browser/index';
import type { VNode } from 'preact';
import type { RunDetails, StepView } from '../../model/views.js';
import { Moment } from './moment.js';
import { abridge, StatusTag, stepLabel, took } from './step-words.js';

const MAX_VARIABLES = 200;
const MAX_VALUE_LENGTH = 2000;

export function RunFacts({ run }: { run: RunDetails }): VNode {
  const counted = run.steps.filter(({ type, branch }) => type !== 'join' && branch !== 'undo');
  const facts = {
    Steps: `${counted.filter(({ status }) => status === 'succeeded').length} of ${counted.length} succeeded`,
    Created: <Moment at={run.createdAt} />,
    Took: took(run),
    Priority: run.status !== 'created' && `${run.priority}${run.emergency ? ', emergency' : ''}`,
    'Started by': run.scheduleId === undefined ? run.operator : 'a schedule',
    Retried: run.retried > 0 && run.retried,
  };
  return <Facts facts={facts} />;
}

export function StepFacts({ step }: { step: StepView }): VNode {
  const facts = {
    Step: stepLabel(step),
    Status: <StatusTag status={step.status} />,
    Started: step.startedAt !== undefined && <Moment at={step.startedAt} />,
    Until: step.endedAt === undefined && step.dueAt !== undefined && <Moment at={step.dueAt} />,
    Took: took(step),
    Branch: step.taken,
    Undo: step.undo === 'abandoned' ? 'not undone' : step.undo && <StatusTag status={step.undo} />,
    Attempt: step.attempt,
    Node: step.node,
  };
  return (
    <>
      <Facts facts={facts} />
      {step.error && <p class="problem">{step.error}</p>}
    </>
  );
}

export function Variables({ variables }: Pick<RunDetails, 'variables'>): VNode | null {
  if (variables.length === 0) return null;
  return (
    <section>
      <h3>Variables</h3>
      <table class="variables" aria-label="Variables">
        <tbody>
          {variables.slice(0, MAX_VARIABLES).map(({ name, value, reason }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <code>{abridge(value, MAX_VALUE_LENGTH)}</code>
                {reason && <p class="quiet">{reason}</p>}
              </td>
            </tr>
          ))}
          {variables.length > MAX_VARIABLES && (
            <tr>
              <td colspan={2}>… and {variables.length - MAX_VARIABLES} more</td>
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}
