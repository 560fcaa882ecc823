import { count } from '@factotum/viewer/browser/index';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemView } from '../../model/views.js';
import type { Paged } from './client.js';
import { Pager } from './pager.js';
import { Problem } from './problem.js';
import { abridge, StatusTag, stepLabel } from './step-words.js';
import { useRun } from './use-run.js';

const PAGE_SIZE = 20;
const STATUSES: ItemView['status'][] = ['pending', 'running', 'succeeded', 'failed', 'skipped', 'cancelled'];
const AT_REST = ['pending', 'succeeded', 'skipped', 'cancelled', 'undone'];

/** The items of an `each`, and the step at which each one stands. */
export function ItemList({
  run,
  each,
  onOpen,
}: {
  run: string;
  each: string;
  onOpen: (index: number) => void;
}): VNode {
  const [{ status, page }, show] = useState({ status: '', page: 1 });
  const query = new URLSearchParams({
    step: each,
    page: `${page}`,
    pageSize: `${PAGE_SIZE}`,
    ...(status && { status }),
  });
  const { data, problem } = useRun<Paged<ItemView>>(run, `/items?${query}`);
  const pages = Math.max(page, Math.ceil((data?.total ?? 0) / PAGE_SIZE));
  const reason = data?.items.find((item) => item.reason)?.reason;

  return (
    <section aria-label="Items">
      <div class="heading">
        <h3>{data ? count(data.total, 'item') : 'Items'}</h3>
        <select
          aria-label="Status of items"
          value={status}
          onChange={(event) => show({ status: event.currentTarget.value, page: 1 })}
        >
          <option value="">Any status</option>
          {STATUSES.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
        {pages > 1 && (
          <Pager
            page={page}
            pages={pages}
            labels={['Earlier items', 'Later items']}
            onTurn={(page) => show({ status, page })}
          />
        )}
      </div>
      <Problem text={problem} />
      {reason && <p class="quiet">The list is hidden. {reason}</p>}
      <table class="variables items">
        <tbody>
          {data?.items.map(({ index, value, status, steps }) => {
            const current = steps.findLast((step) => !AT_REST.includes(step.status));
            return (
              <tr key={index}>
                <th scope="row">
                  <button class="link" onClick={() => onOpen(index)}>
                    Item {index}
                  </button>
                </th>
                <td>
                  <code>{abridge(value, 200)}</code>
                </td>
                <td>
                  <StatusTag status={status} /> {current && <span class="quiet">{stepLabel(current)}</span>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
