import { useEffect, useState, type ReactNode } from 'react';
import type { PackChanges as Changes, PackView } from '../../../src-shared/channels/mods';
import { t } from '../../../src-shared/words';
import { api } from '../../api';
import { Button } from '../../ui';
import { ProblemList } from './ProblemList';

/** Asked for anew with each view of the pack, since a pack that is off has to be tried to find out. */
export function PackChanges({ pack }: { readonly pack: PackView }): ReactNode {
  const [changes, setChanges] = useState<Changes | null>(null);
  const [opened, setOpened] = useState<number | null>(null);
  useEffect(() => {
    let isWanted = true;
    void api.getPackChanges({ key: pack.key }).then((reply) => {
      if (isWanted) setChanges(reply.success ? reply.value : null);
    });
    return () => {
      isWanted = false;
    };
  }, [pack]);

  if (changes && changes.problems.length > 0) {
    return (
      <>
        <p className="toned" data-tone="danger">
          {t('This pack would not load if it were turned on.')}
        </p>
        <ProblemList problems={changes.problems} />
      </>
    );
  }
  if (!changes?.groups.length) return null;
  const title = pack.status === 'loaded' ? t('What it changes') : t('What it would change');
  const group = opened === null ? undefined : changes.groups[opened];
  return (
    <section className="pack-changes" aria-label={title}>
      <h3>{title}</h3>
      <div className="row">
        {changes.groups.map(({ label, emblem }, index) => (
          <Button
            key={label}
            emblem={emblem}
            aria-expanded={index === opened}
            onClick={() => setOpened(index === opened ? null : index)}
          >
            {label}
          </Button>
        ))}
      </div>
      {group && <ChangedEntries key={opened} group={group} />}
    </section>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function ChangedEntries({ group }: { readonly group: Changes['groups'][number] }): ReactNode {
  return (
    <div
      ref={bringIntoView}
      className="pack-changes__entries selectable"
      role="group"
      aria-label={group.label}
      tabIndex={0}
    >
      {group.entries.map(({ id, name, fields }) => (
        <div key={id}>
          <h4>{name}</h4>
          <dl>
            {fields.map(({ path, value, steps }) => (
              <div key={path}>
                <dt translate="no">
                  <code>{`${path} = ${value}`}</code>
                </dt>
                {steps.map((step, index) => (
                  <dd key={index} className="muted">
                    {step}
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </div>
      ))}
      {group.unlisted > 0 && (
        <p>{t('{count, plural, one {And # more.} other {And # more.}}', { count: group.unlisted })}</p>
      )}
    </div>
  );
}
