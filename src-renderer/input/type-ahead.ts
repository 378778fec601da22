/** Something the player did, perhaps while the host was still answering. */
export interface HeldInput {
  /** Whether it would still do what the player saw it would do. */
  readonly stillMeant: () => boolean;
  readonly run: () => void;
}

export interface TypeAhead {
  readonly isHolding: () => boolean;
  readonly submit: (input: HeldInput) => void;
  readonly holdDuring: <Value>(work: Promise<Value>) => Promise<Value>;
}

/**
 * Keeps input in order while a command is on its way. Three quick strikes are three strikes; but if the
 * second one kills, the third must not walk through the door that takes its number, so it and all after it go.
 */
export function createTypeAhead(): TypeAhead {
  const held: HeldInput[] = [];
  let waits = 0;

  function release(): void {
    while (waits === 0) {
      const input = held.shift();
      if (!input) return;
      if (input.stillMeant()) input.run();
      else held.length = 0;
    }
  }

  return {
    isHolding: () => waits > 0,
    submit(input) {
      if (waits > 0) held.push(input);
      else if (input.stillMeant()) input.run();
    },
    async holdDuring(work) {
      waits += 1;
      try {
        return await work;
      } finally {
        waits -= 1;
        release();
      }
    },
  };
}
