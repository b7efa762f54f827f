export interface Silence {
  /** Something was printed. */
  restart(): void;
  stop(): void;
}

/** Calls `onSilence` once, when `ms` have passed since the last restart. */
export function watchSilence(ms: number, onSilence: () => void): Silence {
  let isOver = false;
  const timer = setTimeout(() => {
    isOver = true;
    onSilence();
  }, ms);
  return {
    restart() {
      if (!isOver) timer.refresh();
    },
    stop() {
      isOver = true;
      clearTimeout(timer);
    },
  };
}
