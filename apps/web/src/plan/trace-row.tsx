import { counted } from "@bmad/core";
import type { TraceResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { documentPage, pageOf, usePlace } from "../place.js";
import { words } from "../ui/format.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";
import { meaningOf } from "./trace-words.js";

type Story = TraceResult["stories"][number];

const EVIDENCE = { passed: "not proven", untested: "untested", stale: "stale", none: "no evidence" };

interface TraceRowProps {
  requirement: TraceResult["requirements"][number];
  word: string;
  stories: Story[];
  built: string[];
}

export function TraceRow({ requirement, word, stories, built }: TraceRowProps): ReactNode {
  const { id, text, file, line, via, epics } = requirement;
  const place = usePlace();
  return (
    <tr>
      <th scope="row">
        <Link to={documentPage(place, file, line)}>{id}</Link>
      </th>
      <td>
        <Prose>{text}</Prose>
      </td>
      <td>
        <div className="row tight">
          {stories.map((story, index) => (
            <Link
              key={index}
              to={pageOf(place, "stories", story.id)}
              title={`${story.title}: ${words(story.status)}, ${wordOf(story)}`}
            >
              {built.includes(story.id) ? (
                <Badge state="built">{story.id} · not merged</Badge>
              ) : (
                <Badge state={lookOf(story)}>
                  {story.id}
                  {story.evidence !== "none" && ` · ${wordOf(story)}`}
                </Badge>
              )}
            </Link>
          ))}
        </div>
        <Tests stories={stories} />
        {via === "epic" && <small>Through epic {epics.join(", ")}</small>}
        {via === null && <span className="muted">{word === "unknown" ? "Not cited" : "None"}</span>}
      </td>
      <td>
        <Badge state={meaningOf(word).look}>{words(word)}</Badge>
      </td>
    </tr>
  );
}

function wordOf({ proof, evidence }: Story): string {
  return proof === "proven" || proof === "waived" ? proof : EVIDENCE[evidence];
}

function lookOf(story: Story): string {
  if (story.evidence !== "none") return meaningOf(wordOf(story)).look;
  if (story.status === "done") return "claimed";
  return story.status === "ready" ? "backlog" : story.status;
}

function Tests({ stories }: { stories: Story[] }): ReactNode {
  const tests = new Set(stories.flatMap(({ criteria = [] }) => criteria.flatMap(({ tests }) => tests)));
  if (tests.size === 0) return null;
  return (
    <details className="traced-tests">
      <summary className="muted">{counted(tests.size, "test")}</summary>
      <ul>
        {[...tests].map((test) => (
          <li key={test}>{test}</li>
        ))}
      </ul>
    </details>
  );
}
