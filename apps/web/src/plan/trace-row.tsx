import type { TraceResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { documentPage, pageOf, usePlace } from "../place.js";
import { count, words } from "../ui/format.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";

type Story = TraceResult["stories"][number];

export type Standing = TraceResult["standings"][string];

const EVIDENCE = { passed: "tests passed", untested: "not tested", stale: "stale", none: "no evidence" };

interface TraceRowProps {
  requirement: TraceResult["requirements"][number];
  standing: Standing;
  stories: Story[];
  built: string[];
}

export function TraceRow({ requirement, standing, stories, built }: TraceRowProps): ReactNode {
  const { id, text, file, line, via, epics } = requirement;
  const place = usePlace();
  const isOnlyTested = standing === "done" && stories.every(({ evidence }) => evidence === "passed");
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
              title={`${story.title}: ${words(story.status)}, ${EVIDENCE[story.evidence]}`}
            >
              {built.includes(story.id) ? (
                <Badge state="built">{story.id} · not merged</Badge>
              ) : (
                <Badge state={lookOf(story)}>
                  {story.id}
                  {story.evidence !== "none" && ` · ${isProved(story) ? story.proof : EVIDENCE[story.evidence]}`}
                </Badge>
              )}
            </Link>
          ))}
        </div>
        <Tests stories={stories} />
        {via === "epic" && <small>Through epic {epics.join(", ")}</small>}
        {via === null && <span className="muted">{standing === "unknown" ? "Not cited" : "None"}</span>}
      </td>
      <td>
        <Badge state={standing === "done" ? "claimed" : standing}>
          {isOnlyTested ? "Tested, not proven" : wordsFor(standing)}
        </Badge>
      </td>
    </tr>
  );
}

function isProved({ proof }: Story): boolean {
  return proof === "proven" || proof === "waived";
}

function lookOf(story: Story): string {
  const { evidence, status, proof } = story;
  if (proof && isProved(story)) return proof;
  if (evidence !== "none") return evidence === "passed" ? "tested" : evidence;
  if (status === "done") return "claimed";
  return status === "ready" ? "backlog" : status;
}

export function wordsFor(standing: Standing): string {
  if (standing === "built") return "Built, not merged";
  return standing === "done" ? "Marked done" : words(standing);
}

function Tests({ stories }: { stories: Story[] }): ReactNode {
  const tests = new Set(stories.flatMap(({ criteria = [] }) => criteria.flatMap(({ tests }) => tests)));
  if (tests.size === 0) return null;
  return (
    <details className="traced-tests">
      <summary className="muted">{count(tests.size, "test")}</summary>
      <ul>
        {[...tests].map((test) => (
          <li key={test}>{test}</li>
        ))}
      </ul>
    </details>
  );
}
