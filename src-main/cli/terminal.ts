export interface OutputStream {
  readonly isTTY?: boolean;
  write: (text: string) => boolean;
}

export interface Progress {
  /** Cheap enough to call for every item: it redraws only when the percentage changes. */
  update: (done: number, total: number) => void;
  finish: () => void;
}

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\u001b[2K';

/** Control characters other than tab and newline, and the marks that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** A pack's text cannot move the cursor or retitle the window. In JSON the escape reads back as the character. */
function neutralise(text: string): string {
  return text.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Everything that a command prints goes through here. */
export class Terminal {
  private barShown = false;

  constructor(
    private readonly stdout: OutputStream,
    private readonly stderr: OutputStream,
  ) {}

  /** A result, on standard output. */
  print(text: string): void {
    this.writeLine(this.stdout, text);
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value));
  }

  /** A warning or remark, on standard error, where it cannot spoil piped output. */
  warn(text: string): void {
    this.writeLine(this.stderr, text);
  }

  /** A bar on standard error, drawn only where that is a terminal. */
  progress(label: string): Progress {
    let shownPercent = -1;
    return {
      update: (done, total) => {
        const share = total > 0 ? Math.min(done / total, 1) : 0;
        const percent = Math.floor(share * 100);
        if (!this.stderr.isTTY || percent === shownPercent) return;
        shownPercent = percent;
        const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
        this.stderr.write(`${CLEAR_LINE}${neutralise(label)} [${bar}] ${percent}%`);
        this.barShown = true;
      },
      finish: () => {
        this.clearBar();
      },
    };
  }

  private writeLine(stream: OutputStream, text: string): void {
    this.clearBar();
    stream.write(`${neutralise(text)}\n`);
  }

  private clearBar(): void {
    if (this.barShown) this.stderr.write(CLEAR_LINE);
    this.barShown = false;
  }
}
