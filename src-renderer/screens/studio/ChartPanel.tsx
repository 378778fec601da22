import type { ReactNode } from 'react';
import type { Chart } from '../../../src-shared/channels/studio';
import { msg, t } from '../../../src-shared/words';
import { Panel } from '../../ui';
import { Rich } from '../../ui/Rich';

/** Every chart is a list of its figures, which the stylesheet draws. A screen reader so loses nothing. */
export function ChartPanel({ chart }: { readonly chart: Chart }): ReactNode {
  const { title, form, max, points } = chart;
  const shares = points.map(({ value }) => (max > 0 ? value / max : 0));
  return (
    <Panel title={title} tabIndex={0}>
      {points.length === 0 ? (
        <p className="muted">{t('Nothing, in these runs.')}</p>
      ) : (
        <div
          className="chart"
          data-form={form}
          data-tone={points[0]?.tone}
          style={{ '--points': points.length }}
        >
          {form === 'curve' && <Curve shares={shares} />}
          <ul className="chart__points">
            {points.map(({ label, text, tone }, index) => (
              <li key={index} data-tone={tone} style={{ '--share': shares[index] }}>
                <span className="chart__label">
                  {form === 'rows' ? (
                    label
                  ) : (
                    <Rich
                      message={msg('<spoken>Floor </spoken>{floor}')}
                      values={{ floor: label }}
                      tags={{ spoken: <span className="visually-hidden" /> }}
                    />
                  )}
                </span>
                <span className="chart__bar" />
                <span className="chart__value">{text}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Panel>
  );
}

function Curve({ shares }: { readonly shares: readonly number[] }): ReactNode {
  const points = shares.map((share, index) => `${String(index + 0.5)},${String(1 - share)}`);
  return (
    <svg
      className="chart__curve"
      viewBox={`0 0 ${String(shares.length)} 1`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <polygon points={['0.5,1', ...points, `${String(shares.length - 0.5)},1`].join(' ')} />
      <polyline points={points.join(' ')} />
    </svg>
  );
}
