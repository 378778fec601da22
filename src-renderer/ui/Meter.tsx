import type { ReactNode } from 'react';
import type { Tone } from '../../src-shared/views/parts';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** What a screen reader says in place of the bare number. */
  readonly text: string;
  readonly tone: Tone;
  /** Values at which a notch is drawn. */
  readonly marks?: readonly number[];
  /** A change that the player is weighing, drawn as a hatched stretch of the bar. */
  readonly forecast?: number;
  /** The value cannot fall below this, and the bar is darker as far as it. */
  readonly least?: number;
}

export function Meter({
  label,
  value,
  max,
  text,
  tone,
  marks = [],
  forecast = 0,
  least = 0,
}: MeterProps): ReactNode {
  const share = (amount: number): number => (max > 0 ? Math.min(1, Math.max(0, amount / max)) : 0);
  const filled = { transform: `scaleX(${share(value)})` };
  const [from, to] = [share(value + Math.min(0, forecast)), share(value + Math.max(0, forecast))];
  const hatched = { left: `${from * 100}%`, width: `${(to - from) * 100}%` };
  return (
    <span
      className="meter"
      data-tone={tone}
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={text}
    >
      <span className="meter__trail" style={filled} />
      <span className="meter__fill" style={filled} />
      {least > 0 && <span className="meter__least" style={{ width: `${share(least) * 100}%` }} />}
      {forecast !== 0 && <span className="meter__forecast" style={hatched} />}
      {marks.map((mark) => (
        <span key={mark} className="meter__mark" style={{ left: `${share(mark) * 100}%` }} />
      ))}
    </span>
  );
}
