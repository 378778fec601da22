import { expect, it } from 'vitest';
import { createTypeAhead } from '../../../src-renderer/input/type-ahead';

/** A host that answers only when told to, behind a queue whose every input is a command. */
function slowHost() {
  const typeAhead = createTypeAhead();
  const done: string[] = [];
  let answer = async () => {};
  const press = (name: string, stillMeant = () => true) =>
    typeAhead.submit({
      stillMeant,
      run() {
        done.push(name);
        let resolve: (value: null) => void;
        const held = typeAhead.holdDuring(new Promise((each) => (resolve = each)));
        answer = async () => {
          resolve(null);
          await held;
        };
      },
    });
  return { typeAhead, done, press, answer: () => answer() };
}

it('plays held input in order, one press to each answer', async () => {
  const { done, press, answer } = slowHost();
  for (const name of ['strike', 'guard', 'dodge']) press(name);
  expect(done).toEqual(['strike']);
  await answer();
  expect(done).toEqual(['strike', 'guard']);
  await answer();
  expect(done).toEqual(['strike', 'guard', 'dodge']);
});

it('drops a press whose meaning has changed, and all that followed it', async () => {
  const { typeAhead, done, press, answer } = slowHost();
  press('strike');
  press('door', () => false);
  press('chest');
  await answer();
  expect(done).toEqual(['strike']);
  expect(typeAhead.isHolding()).toBe(false);
});

it('drops a press that meets a changed page, though nothing held it', () => {
  const { done, press } = slowHost();
  press('potion', () => false);
  press('strike');
  expect(done).toEqual(['strike']);
});

it('lets input go after work that fails', async () => {
  const typeAhead = createTypeAhead();
  await expect(typeAhead.holdDuring(Promise.reject(new Error('lost')))).rejects.toThrow('lost');
  expect(typeAhead.isHolding()).toBe(false);
});
