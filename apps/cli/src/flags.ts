import { BmadError } from "@bmad/core";

export interface Flag {
  description: string;
  /** The placeholder that help shows for the flag's value. A flag without one is a switch. */
  value?: string;
  short?: string;
  repeatable?: boolean;
}

export const GLOBAL_FLAGS: Record<string, Flag> = {
  cwd: { short: "C", value: "dir", description: "Run as if started in this folder" },
  json: { description: "Print one JSON document" },
  help: { short: "h", description: "Show help" },
  version: { short: "v", description: "Show the version" },
};

type Values = Record<string, string | boolean | (string | boolean)[] | undefined>;

/** The flags that were given. Values stay text until asked for otherwise, so that story `1.10` is not `1.1`. */
export class Flags {
  readonly #values: Values;

  constructor(values: Values) {
    this.#values = values;
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  text(name: string): string | undefined {
    const value = this.#values[name];
    return typeof value === "string" ? value : undefined;
  }

  /** The values of a repeatable flag, each of which may be a comma-separated list. */
  list(name: string): string[] {
    return [this.#values[name] ?? []]
      .flat()
      .flatMap((value) => String(value).split(","))
      .map((value) => value.trim());
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
    throw usageError(`--${name} takes a number, not "${text}".`, `For example: --${name} 10`);
  }

  choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return choose(`--${name}`, this.text(name), choices);
  }
}

/** The one of `choices` that `typed` is, in any letter case. */
export function choose<const Choice extends string>(
  what: string,
  typed: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((each) => each === typed?.toLowerCase());
  if (typed === undefined || choice !== undefined) return choice;
  throw usageError(`${what} cannot be "${typed}".`, `Use one of: ${choices.join(", ")}.`);
}

export function usageError(message: string, hint: string): BmadError {
  return new BmadError("bad-arguments", message, { hint, kind: "usage" });
}
