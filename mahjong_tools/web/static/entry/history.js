// One state, and the states before it for Undo. States are plain values, and are never changed.

const MOST_STEPS = 200;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class History {
  #run = null;

  constructor(present, past = []) {
    this.present = present;
    this.past = past;
  }

  get canUndo() {
    return this.past.length > 0;
  }

  /** Changes in a row with the same `run`, such as the digits of a number, make one step. */
  change(changes, run = null) {
    const next = { ...this.present, ...changes };
    if (same(next, this.present)) return;
    if (!run || run !== this.#run) this.past = [...this.past, this.present].slice(-MOST_STEPS);
    this.present = next;
    this.#run = run;
    if (same(next, this.past.at(-1))) this.undo(); // the run has come back to where it began
  }

  undo() {
    this.present = this.past.pop() ?? this.present;
    this.#run = null;
  }
}
