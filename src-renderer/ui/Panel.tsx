import { useId, type ComponentProps, type ReactNode } from 'react';

interface PanelProps extends ComponentProps<'section'> {
  readonly title: string;
  /** Shown at the far end of the heading: a count, a glyph, a small button. */
  readonly aside?: ReactNode;
  /** A bare panel has its heading but no plate, for use on a surface that is one already. */
  readonly variant?: 'plate' | 'bare';
}

export function Panel({
  title,
  aside,
  variant = 'plate',
  className = '',
  children,
  ...rest
}: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${variant} ${className}`} aria-labelledby={id} data-region {...rest}>
      <div className="panel__head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
