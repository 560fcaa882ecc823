import type { TemplateSummary } from '../../drivers/driver.js';
import type { Paged } from './client.js';
import { useLive, type Live } from './use-live.js';

/** The newest programs, as many as one page of the API holds. They are read again when a run of a later one appears. */
export function useTemplates(): Live<Paged<TemplateSummary>> {
  return useLive<Paged<TemplateSummary>>(
    'program/templates?pageSize=1000',
    (news, known) => news.type === 'process' && news.process.templateId > (known?.items.at(0)?.id ?? -1),
  );
}

/** Several programs may have one name. */
export function templateLabel({ name, id }: TemplateSummary): string {
  return `${name} (#${id})`;
}
