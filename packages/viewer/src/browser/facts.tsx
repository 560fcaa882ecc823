import type { VNode } from 'preact';

/** Named values in a row. Those with no value are left out. */
export function Facts({
  facts,
}: {
  facts: Record<string, VNode | string | number | false | undefined>;
}): VNode {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== false);
  return (
    <dl class="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
