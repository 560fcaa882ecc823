import { useContext, useRef, useState } from 'preact/hooks';
import { ClientContext, type Client } from './client.js';

export interface Action {
  /** Does nothing while an earlier call is under way, so a double click acts once. */
  act: (work: (client: Client) => Promise<unknown>) => void;
  /** Why the last call failed. */
  problem?: string;
}

export function useAction(): Action {
  const client = useContext(ClientContext);
  const busy = useRef(false);
  const [problem, setProblem] = useState<string>();
  const act: Action['act'] = (work) => {
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    void work(client)
      .catch((error: Error) => setProblem(error.message))
      .finally(() => (busy.current = false));
  };
  return { act, problem };
}
