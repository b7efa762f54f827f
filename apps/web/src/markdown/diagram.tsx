import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Drawing } from "./draw.js";

/** A Mermaid diagram. `children` is its source, which stands in for it until it is drawn, or if it cannot be. */
export function Diagram({ source, children }: { source: string; children: ReactNode }): ReactNode {
  const isDark = useSyncExternalStore(onThemeChange, isThemeDark, () => false);
  const [result, setResult] = useState<Drawing | Error>();
  useEffect(() => {
    let isCurrent = true;
    void import("./draw.js")
      .then(({ draw }) => draw(source, isDark))
      .catch((error: Error) => error)
      .then((drawn) => isCurrent && setResult(drawn));
    return () => void (isCurrent = false);
  }, [source, isDark]);
  if (!result) return children;
  if (!("src" in result)) {
    return (
      <>
        {children}
        <small>This diagram cannot be drawn. {result.message.split("\n")[0]}</small>
      </>
    );
  }
  return (
    <figure className="diagram">
      <div role="group" aria-label="Diagram" tabIndex={0}>
        <img
          src={result.src}
          alt="A diagram, whose source follows"
          style={{ width: result.width, minWidth: result.width * 0.6 }}
        />
      </div>
      <details>
        <summary className="muted">Diagram source</summary>
        {children}
      </details>
    </figure>
  );
}

function isThemeDark(): boolean {
  const { theme = "system" } = document.documentElement.dataset;
  return theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

function onThemeChange(listener: () => void): () => void {
  const [system, chosen] = [matchMedia("(prefers-color-scheme: dark)"), new MutationObserver(listener)];
  system.addEventListener("change", listener);
  chosen.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => {
    system.removeEventListener("change", listener);
    chosen.disconnect();
  };
}
