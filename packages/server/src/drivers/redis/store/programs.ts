import { randomUUID } from 'node:crypto';
import type { Service } from '../../../model/declaration.js';
import type { Program } from '../../../model/program.js';
import type { ProgramReference } from '../../../model/records.js';
import type { ProgramSummary } from '../../../model/views.js';
import type { Listing, NewProgram, Page, ProgramStore } from '../../driver.js';
import type { Link } from '../link.js';
import { json, parse, readField, toRange } from './encoding.js';

type StoredSummary = [id: string, version: string, summary: string];

function toSummary([id, version, summary]: StoredSummary): ProgramSummary {
  return { id: Number(id), version: Number(version), ...parse<NewProgram>(summary)! };
}

export class RedisPrograms implements ProgramStore {
  constructor(private readonly link: Link) {}

  async putServices(services: Service[]): Promise<void> {
    const fields = services.flatMap((service) => [json(service.name), json(service)]);
    await this.link.script('putServices', { fields, version: randomUUID() });
  }

  async getServicesVersion(): Promise<string> {
    return (await this.link.ask((redis) => redis.get(`${this.link.prefix}servicesVersion`))) ?? '';
  }

  async getServices(names?: string[]): Promise<Service[]> {
    if (names?.length === 0) return [];
    const key = `${this.link.prefix}services`;
    const found = await this.link.ask((redis) =>
      names ? redis.hmget(key, ...names.map((name) => json(name))) : redis.hvals(key),
    );
    return found.flatMap((text) => parse<Service>(text) ?? []).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async add(program: Program, summary: NewProgram): Promise<ProgramSummary> {
    const request = { name: json(summary.name), program: json(program), summary: json(summary) };
    const [id, version] = await this.link.script<number[]>('addProgram', request);
    return { id, version, ...summary };
  }

  get(id: number): Promise<Program | undefined> {
    return readField(this.link, 'programs', String(id));
  }

  async find(reference: ProgramReference): Promise<ProgramSummary | undefined> {
    const request = { [typeof reference === 'number' ? 'id' : 'name']: json(reference) };
    const found = await this.link.script<StoredSummary | null>('findProgram', request);
    return found ? toSummary(found) : undefined;
  }

  async list(name: string | undefined, page: Page): Promise<Listing<ProgramSummary>> {
    const request = { index: name === undefined ? 'saved' : `saved:${json(name)}`, ...toRange(page) };
    const [total, found] = await this.link.script<[number, StoredSummary[]]>('listPrograms', request);
    return { total, items: found.map(toSummary) };
  }

  delete({ id, name }: ProgramSummary): Promise<void> {
    return this.link.script('deleteProgram', { id: String(id), name: json(name), at: String(Date.now()) });
  }
}
