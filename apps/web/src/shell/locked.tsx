import type { ReactNode } from "react";
import { enterToken } from "../api/token.js";
import { Button } from "../ui/button.js";
import { Field, onSubmit } from "../ui/fields.js";

export function Locked({ expired }: { expired?: boolean }): ReactNode {
  return (
    <main className="locked card pad stack">
      <title>bmad-swarm</title>
      <img src="/icon.svg" alt="" />
      <h1>{expired ? "This link has expired" : "Open the cockpit with its link"}</h1>
      <p className="muted">
        <code>bmad-swarm serve</code> prints a new link each time it starts. Open that link, or paste it here.
      </p>
      <form className="stack" onSubmit={onSubmit((fields) => enterToken(fields.text("link") ?? ""))}>
        <Field label="Link or token">
          <input type="text" name="link" required autoComplete="off" />
        </Field>
        <Button type="submit" look="primary">
          Open
        </Button>
      </form>
    </main>
  );
}
