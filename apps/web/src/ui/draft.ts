import { useState } from "react";

/** Text that is not sent yet, kept through a reload. */
export function useDraft(name: string): [text: string, set: (text: string) => void] {
  const key = `draft:${name}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? "");
  function set(next: string): void {
    setText(next);
    if (next) sessionStorage.setItem(key, next);
    else dropDraft(name);
  }
  return [text, set];
}

export function dropDraft(name: string): void {
  sessionStorage.removeItem(`draft:${name}`);
}
