import type { ComponentProps, ReactNode, SubmitEvent } from "react";

export interface Fields {
  /** `undefined` if it is blank. */
  text: (name: string) => string | undefined;
  number: (name: string) => number | undefined;
  all: (name: string) => string[];
  has: (name: string) => boolean;
}

export function onSubmit(handle: (fields: Fields) => void): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    // A browser accepts spaces in a required field, so they are cleared before it validates.
    for (const field of event.currentTarget.querySelectorAll<HTMLInputElement>(
      "textarea[required], [type=text][required]",
    )) {
      if (!field.value.trim()) field.value = "";
    }
    if (!event.currentTarget.reportValidity()) return;
    const data = new FormData(event.currentTarget);
    const all = (name: string): string[] => (data.getAll(name) as string[]).map((each) => each.trim()).filter(Boolean);
    handle({
      all,
      text: (name) => all(name)[0],
      number: (name) => all(name).map(Number)[0],
      has: (name) => data.has(name),
    });
  };
}

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

export function Field({ label, hint, children }: Labelled & { children: ReactNode }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** A checkbox or a radio button. */
export function Choice({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className="choice">
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
