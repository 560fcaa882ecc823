import { MAX_OUTPUT_BYTES } from '../limits.js';

export interface Field {
  bytes: Buffer;
  /** More than the limit came, and the rest was dropped. */
  truncated: boolean;
}

/** Cuts a stream into the fields that a mark ends, and keeps no more of each than the limit. */
export class FieldReader {
  private readonly mark: Buffer;
  private chunks: Buffer[] = [];
  private size = 0;
  /** The stream's last bytes, which may be the start of a mark. */
  private undecided: Buffer = Buffer.alloc(0);

  constructor(
    mark: string,
    private readonly onField: (field: Field) => void,
  ) {
    this.mark = Buffer.from(mark);
  }

  write(chunk: Buffer): void {
    let rest = Buffer.concat([this.undecided, chunk]);
    for (let end = rest.indexOf(this.mark); end >= 0; end = rest.indexOf(this.mark)) {
      this.keep(rest.subarray(0, end));
      const field = this.takeField();
      rest = rest.subarray(end + this.mark.length);
      this.onField(field);
    }
    const decided = Math.max(0, rest.length - this.mark.length + 1);
    this.keep(rest.subarray(0, decided));
    this.undecided = rest.subarray(decided);
  }

  /** Gives the last field, which no mark has ended. */
  end(): Field {
    this.keep(this.undecided);
    return this.takeField();
  }

  private takeField(): Field {
    const field = { bytes: Buffer.concat(this.chunks), truncated: this.size > MAX_OUTPUT_BYTES };
    [this.chunks, this.size] = [[], 0];
    return field;
  }

  private keep(bytes: Buffer): void {
    if (this.size < MAX_OUTPUT_BYTES) this.chunks.push(bytes.subarray(0, MAX_OUTPUT_BYTES - this.size));
    this.size += bytes.length;
  }
}
