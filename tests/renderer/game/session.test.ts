import { expect, it } from 'vitest';
import { createSession } from '../../../src-renderer/game/session';

function connect() {
  const host = { revision: 7 };
  const told = { revisions: [] as number[], errors: [] as string[] };
  const view = (): any => ({ success: true, value: { revision: host.revision } });
  const session = createSession(
    {
      getView: async () => view(),
      async sendCommand({ revision }) {
        if (revision !== host.revision) return { success: false, error: { code: 'STALE', message: '' } };
        host.revision += 1;
        return view();
      },
    },
    {
      onView: ({ revision }) => told.revisions.push(revision),
      onError: ({ code }) => told.errors.push(code),
    },
  );
  return { host, told, session };
}

it('sends each command with the revision of the answer before it', async () => {
  const { told, session } = connect();
  await Promise.all([session.refresh(), session.send({ type: 'flee' }), session.send({ type: 'flee' })]);
  expect(told).toEqual({ revisions: [7, 8, 9], errors: [] });
});

it('reports a refusal, catches up, and does not send the command again', async () => {
  const { host, told, session } = connect();
  await session.refresh();
  host.revision = 20;
  await session.send({ type: 'flee' });
  expect(told).toEqual({ revisions: [7, 20], errors: ['STALE'] });
});
