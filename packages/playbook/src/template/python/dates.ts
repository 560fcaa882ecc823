import strftime from 'strftime';
import { builtin, callable, entryOf, text } from '../builtin.js';
import { fail, TemplateObject, Time, Undefined, type Live } from '../value.js';

const DAY_MS = 86_400_000;
const strftimeUtc = strftime.utc();

/** The C library's `strftime`. `overrides` are directives that the caller answers itself. */
export function formatTime(
  format: string,
  ms: number,
  utc: boolean,
  overrides: Record<string, string> = {},
): string {
  const date = new Date(ms);
  if (Number.isNaN(date.getTime())) fail('the time is out of range');
  return format.replace(/%[-_0]?(.?)/gs, (directive, letter: string) => {
    if (letter in overrides) return overrides[letter];
    if (!/[aAbBCdDeFhHIjklmMnpRsStTuUwWyYz%]/.test(letter))
      fail(`the time format "${directive}" is not supported`);
    // The library counts a day of the year from its first millisecond past midnight.
    const noon = (): Date => new Date(`${formatTime('%F', ms, utc)}T12:00`);
    return letter === 'j' ? strftime(directive, noon()) : (utc ? strftimeUtc : strftime)(directive, date);
  });
}

/** A time with no zone, as Python's naive `datetime`. `ms` counts from 1970 on the same wall clock. */
export class DateTime extends Time {
  readonly typeName: string = 'datetime';

  constructor(readonly ms: number) {
    super();
  }

  static local(ms: number): DateTime {
    return new DateTime(Math.floor(ms) - new Date(ms).getTimezoneOffset() * 60_000);
  }

  private get timestamp(): number {
    return new Date(new Date(this.ms).toISOString().slice(0, -1)).getTime() / 1000;
  }

  format(format: string): string {
    const f = `${new Date(this.ms).toISOString().slice(-4, -1)}000`;
    return formatTime(format, this.ms, true, { f, z: '', Z: '', s: String(Math.floor(this.timestamp)) });
  }

  override attribute(name: string): Live {
    const field = entryOf(
      { year: 'Y', month: 'm', day: 'd', hour: 'H', minute: 'M', second: 'S', microsecond: 'f' },
      name,
    );
    if (field) return BigInt(this.format(`%${field}`));
    const methods = {
      strftime: builtin('format', (format) => this.format(text(format))),
      isoformat: builtin('', () => this.isoFormat()),
      timestamp: builtin('', () => this.timestamp),
      weekday: builtin('', () => BigInt(this.format('%u')) - 1n),
      isoweekday: builtin('', () => BigInt(this.format('%u'))),
    };
    return callable(name, entryOf(methods, name) ?? fail(`"${name}" of a ${this.typeName} is not supported`));
  }

  override text(): string {
    return this.isoFormat().replace('T', ' ');
  }

  override spelling(): string {
    const fields = this.format('%Y %m %d %H %M %S %f').split(' ').map(Number);
    while (fields.length > 5 && fields.at(-1) === 0) fields.pop();
    return `datetime.datetime(${fields.join(', ')})`;
  }

  override isoFormat(): string {
    return this.format(this.ms % 1000 === 0 ? '%FT%T' : '%FT%T.%f');
  }

  override rank(): number {
    return this.ms;
  }
}

/** Python's `date`, which is what YAML makes of `2024-01-31`. */
export class CalendarDate extends DateTime {
  override readonly typeName = 'date';

  override attribute(name: string): Live {
    return /^(hour|minute|second|microsecond|timestamp)$/.test(name)
      ? new Undefined(`object of type 'date' has no attribute '${name}'`)
      : super.attribute(name);
  }

  override spelling(): string {
    return `datetime.date(${this.isoFormat().split('-').map(Number).join(', ')})`;
  }

  override isoFormat(): string {
    return new Date(this.ms).toISOString().slice(0, 10);
  }
}

class Duration extends TemplateObject {
  readonly typeName = 'timedelta';

  constructor(private readonly ms: number) {
    super();
  }

  override attribute(name: string): Live {
    const days = Math.floor(this.ms / DAY_MS);
    const attributes = {
      days: BigInt(days),
      seconds: BigInt(Math.floor((this.ms - days * DAY_MS) / 1000)),
      total_seconds: callable(
        name,
        builtin('', () => this.ms / 1000),
      ),
    };
    return entryOf<Live>(attributes, name) ?? fail(`"${name}" of a timedelta is not supported`);
  }

  override text(): string {
    const days = Math.floor(this.ms / DAY_MS);
    const time = new DateTime(this.ms - days * DAY_MS).isoFormat().replace(/.*T0?/, '');
    return days === 0 ? time : `${days} day${Math.abs(days) === 1 ? '' : 's'}, ${time}`;
  }

  override rank(): number {
    return this.ms;
  }
}

export function subtractTimes(a: Live, b: Live): Live | undefined {
  const areAlike = a instanceof DateTime && b instanceof DateTime && a.typeName === b.typeName;
  return areAlike ? new Duration(a.ms - b.ms) : undefined;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const FIELDS: Record<string, string> = {
  ...Object.fromEntries([...'mdHMS'].map((letter) => [letter, String.raw`\d\d?`])),
  ...{
    Y: String.raw`\d{4}`,
    y: String.raw`\d\d`,
    f: String.raw`\d{1,6}`,
    a: '[a-z]{3}',
    A: '[a-z]+day',
    b: '[a-z]{3}',
    B: '[a-z]+',
  },
};

/** Python's `strptime`. */
export function parseTime(written: string, format: string): DateTime {
  const letters: string[] = [];
  const pattern = format.replace(/%(.?)|\s+|\W/gs, (piece, letter?: string) => {
    if (letter === undefined || letter === '%') return piece.trim() ? `\\${piece[0]}` : '\\s+';
    letters.push(letter);
    return `(${FIELDS[letter] ?? fail(`the time format "${piece}" is not supported`)})`;
  });
  const mismatch = (): never => fail(`the time "${written}" does not match the format "${format}"`);
  const match = new RegExp(`^${pattern}$`, 'i').exec(written) ?? mismatch();
  const field = Object.fromEntries(letters.map((letter, index) => [letter, match[index + 1]])) as Partial<
    Record<string, string>
  >;
  const monthName = field.b ?? field.B;
  const month = monthName ? MONTHS.indexOf(monthName.slice(0, 3).toLowerCase()) + 1 : (field.m ?? 1);
  const year = field.Y ?? (field.y ? Number(field.y) + (Number(field.y) < 69 ? 2000 : 1900) : 1900);
  const [m, d, H, M, S] = [month, field.d ?? 1, field.H ?? 0, field.M ?? 0, field.S ?? 0].map((part) =>
    String(part).padStart(2, '0'),
  );
  const iso = `${year}-${m}-${d}T${H}:${M}:${S}.${(field.f ?? '').padEnd(3, '0').slice(0, 3)}Z`;
  return new Date(iso).toJSON() === iso ? new DateTime(Date.parse(iso)) : mismatch();
}
