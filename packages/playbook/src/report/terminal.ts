import picocolors from 'picocolors';

type Stream = NodeJS.WriteStream;

export function wantsColour(stream: Stream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb');
}

const CLEAR_LINE = '\r\x1b[K';
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

/** Lines that scroll by and, on a terminal, one status line that stays below them. */
export class Terminal {
  readonly paint: ReturnType<typeof picocolors.createColors>;
  readonly isLive: boolean;
  private status = '';

  constructor(private readonly stream: Stream) {
    this.paint = picocolors.createColors(wantsColour(stream));
    this.isLive = stream.isTTY === true && process.env.TERM !== 'dumb';
  }

  get width(): number {
    return Math.max(80, this.stream.columns ?? 0);
  }

  print(text: string): void {
    this.stream.write(this.status ? `${CLEAR_LINE}${text}\n${this.status}` : `${text}\n`);
  }

  showStatus(text: string): void {
    // A line that wrapped could not be cleared.
    this.status = text && WRAP_OFF + this.paint.dim(text) + WRAP_ON;
    this.stream.write(CLEAR_LINE + this.status);
  }
}
