import { expect, test } from 'vitest';
import { Terminal } from '../../src-main/cli/terminal';

function terminalWith({ isTTY }: { isTTY: boolean }) {
  const out: string[] = [];
  const errors: string[] = [];
  const into = (lines: string[]) => ({ isTTY, write: (text: string) => lines.push(text) > 0 });
  return { terminal: new Terminal(into(out), into(errors)), out, errors };
}

test("a pack's text cannot drive the terminal, and survives in JSON", () => {
  const { terminal, out } = terminalWith({ isTTY: true });
  const name = '\u001b[2J\u009b\r\u202eŻółć\t测试';
  terminal.print(name);
  terminal.printJson({ name });
  expect(out[0]).toBe('\\u001b[2J\\u009b\\u000d\\u202eŻółć\t测试\n');
  expect(out[1]).not.toMatch(/[\u009b\u202e]/);
  expect(JSON.parse(out[1])).toEqual({ name });
});

test('progress is drawn once a percent, on standard error, and gives way to a result', () => {
  const { terminal, out, errors } = terminalWith({ isTTY: true });
  const progress = terminal.progress('Playing');
  for (let done = 0; done <= 5000; done++) progress.update(done, 10_000);
  terminal.print('result');

  expect(errors).toHaveLength(52);
  expect(errors.slice(-2)).toEqual(['\r\u001b[2KPlaying [############............] 50%', '\r\u001b[2K']);
  expect(out).toEqual(['result\n']);
});

test('a pipe gets no progress', () => {
  const { terminal, errors } = terminalWith({ isTTY: false });
  const progress = terminal.progress('Playing');
  progress.update(1, 2);
  progress.finish();
  expect(errors).toEqual([]);
});
