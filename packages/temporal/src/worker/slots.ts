import { EventEmitter, once } from "node:events";
import type { ActivitySlotInfo, CustomSlotSupplier } from "@temporalio/worker";

/**
 * Room for some jobs, shared by several queues. Temporal reserves a slot before it asks a queue for work, so a quiet
 * queue would hold slots for ever. Here each queue may ask for all that are free, and `take` settles a tie.
 */
export class Slots {
  readonly #size: number;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** Jobs that Temporal has handed over. */
  #given = 0;
  #running = 0;

  constructor(size: number) {
    this.#size = size;
  }

  /** `undefined` if all are in use. Otherwise the function that gives the slot back. */
  take(): (() => void) | undefined {
    if (this.#running >= this.#size) return undefined;
    this.#running++;
    return () => {
      this.#running--;
    };
  }

  /** For one queue. */
  supplier(): CustomSlotSupplier<ActivitySlotInfo> {
    let asking = 0;
    const hasRoom = (): boolean => this.#given + asking < this.#size;
    return {
      type: "custom",
      reserveSlot: async (_, signal) => {
        while (!hasRoom()) await once(this.#changes, "change", { signal });
        asking++;
        return {};
      },
      tryReserveSlot: () => null,
      markSlotUsed: () => {
        asking--;
        this.#given++;
      },
      releaseSlot: ({ slotInfo }) => {
        if (slotInfo) this.#given--;
        else asking--;
        this.#changes.emit("change");
      },
    };
  }
}
