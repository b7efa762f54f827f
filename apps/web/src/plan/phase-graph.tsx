import type { StatusResult } from "@bmad/sdk";
import { MessageSquarePlus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsArchived, useRuntimes } from "../api/queries.js";
import { conversationalAgents } from "../chat/agents.js";
import { StartChatDialog } from "../chat/start-chat-dialog.js";
import { artifactPage, usePlace } from "../place.js";
import { DialogButton } from "../ui/dialog-button.js";
import { words } from "../ui/format.js";
import { Prose } from "../ui/prose.js";
import { Badge, StateIcon, toneOf } from "../ui/state.js";

type Phase = StatusResult["phases"][number];

export function PhaseGraph({ phases }: { phases: Phase[] }): ReactNode {
  return (
    <ol className="phases" aria-label="Phases">
      {phases.map((phase) => (
        <PhaseNode key={phase.id} phase={phase} />
      ))}
    </ol>
  );
}

function PhaseNode({ phase }: { phase: Phase }): ReactNode {
  const place = usePlace();
  const runtimes = useRuntimes(place.project).data;
  const isOpen = !useIsArchived(place) && phase.state !== "disabled";
  const lacksAgent = runtimes && conversationalAgents(runtimes).length === 0;
  return (
    <li className={`card phase ${toneOf(phase.state)}`} aria-label={phase.title}>
      <h2 title={phase.purpose ?? undefined}>{phase.title}</h2>
      <Badge state={phase.state} />
      <p className="muted">
        <Prose>{phase.reason}</Prose>
      </p>
      <ul className="phase-artifacts">
        {phase.artifacts.map(({ id, title, state, reason, path, optional }) => (
          <li key={id} title={reason}>
            <StateIcon state={state} quiet />
            {path ? (
              <Link className="over grow" to={artifactPage(place, id)}>
                {words(title)}
              </Link>
            ) : (
              <span className="grow muted">{words(title)}</span>
            )}
            <small>{state === "missing" && (optional || phase.state === "complete") ? "Optional" : words(state)}</small>
          </li>
        ))}
      </ul>
      {isOpen && (
        <DialogButton
          className={`button cover ${lacksAgent ? "unavailable" : ""}`}
          dialog={(close) => <StartChatDialog phase={phase} onClose={close} />}
        >
          {!lacksAgent && <MessageSquarePlus />}
          {lacksAgent ? "Install a coding agent" : "Work with an agent"}
          <span className="unseen"> on {phase.title}</span>
        </DialogButton>
      )}
    </li>
  );
}
