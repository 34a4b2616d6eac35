import { useLayoutEffect, useState } from "preact/hooks";

/** A value that belongs to the whole page, and the components that are drawn from it. */
export class Shared<Value> {
  private readonly readers = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const reader of this.readers) reader(value);
  }

  /** Returns the way to stop. */
  watch(reader: (value: Value) => void): () => void {
    this.readers.add(reader);
    reader(this.value);
    return () => void this.readers.delete(reader);
  }
}

/** Draws the component again whenever the value changes. */
export function useShared<Value>(shared: Shared<Value>): Value {
  const [, redraw] = useState(shared.value);
  useLayoutEffect(() => shared.watch(redraw), [shared]);
  return shared.value;
}
