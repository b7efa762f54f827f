import { Maximize2 } from "lucide-react";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { Dialog } from "../ui/dialog.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Segments } from "../ui/segments.js";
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
      <DialogButton dialog={(close) => <Enlarged drawing={result} onClose={close} />}>
        <Maximize2 /> Enlarge
      </DialogButton>
      {/* The drawing leaves out the source's comments. */}
      <details open={source.includes("%%")}>
        <summary className="muted">Diagram source</summary>
        {children}
      </details>
    </figure>
  );
}

function Enlarged({ drawing: { src, width }, onClose }: { drawing: Drawing; onClose: () => void }): ReactNode {
  const [zoom, setZoom] = useState("");
  return (
    <Dialog title="Diagram" size="full" onClose={onClose}>
      <Segments
        label="Size"
        value={zoom}
        onChange={setZoom}
        options={[
          ["", "Fit"],
          ["1", "100%"],
          ["2", "200%"],
        ]}
      />
      <div className="enlarged" role="group" aria-label="Enlarged diagram" tabIndex={0}>
        <img src={src} alt="The diagram" style={{ width: zoom ? width * Number(zoom) : `min(100%, ${width * 2}px)` }} />
      </div>
    </Dialog>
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
