import type { ListResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useResource, useResources } from "../api/queries.js";
import { Dialog } from "../ui/dialog.js";
import { Findings } from "../ui/findings.js";
import { words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { NoMatch, useSearch } from "../ui/search-box.js";
import { Table } from "../ui/table.js";
import { useUrlState } from "../ui/url-state.js";
import { ForProject } from "./for-project.js";

type Resource = ListResult["resources"][number];

const SOURCES = { override: "Override", project: "Project", user: "Your home folder", git: "Git", builtin: "Built in" };

const idOf = ({ kind, module, name }: Resource): string => `${kind}:${module}/${name}`;

export function ResourcesPage(): ReactNode {
  return <ForProject search="Find a resource">{(project) => <Resources project={project} />}</ForProject>;
}

function Resources({ project }: { project: string }): ReactNode {
  const matches = useSearch();
  const [openId, show] = useUrlState("show");
  return (
    <Loaded query={useResources(project)}>
      {({ resources, diagnostics }) => {
        const open = resources.find((resource) => idOf(resource) === openId);
        const found = resources.filter((each) => matches(idOf(each), each.description, SOURCES[each.source]));
        return (
          <>
            <Findings findings={diagnostics} />
            <div className="card">
              <Table className="table" heads={["Name", "Kind", "Source"]}>
                {found.map((resource) => (
                  <Row key={idOf(resource)} resource={resource} onOpen={() => show(idOf(resource))} />
                ))}
              </Table>
              {found.length === 0 && <NoMatch what="resource" />}
            </div>
            {open && <Content project={project} resource={open} onClose={() => show("")} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Row({ resource, onOpen }: { resource: Resource; onOpen: () => void }): ReactNode {
  const { kind, module, name, description, source, remote, commit, shadows } = resource;
  return (
    <tr>
      <td>
        <button type="button" className="link" onClick={onOpen}>
          {module}/{name}
        </button>
        <small className="clamp">{description}</small>
      </td>
      <td className="fit">{words(kind)}</td>
      <td className={remote ? undefined : "fit"}>
        <span className="badge tone-neutral">{SOURCES[source]}</span>
        {remote && <small>{`${remote} at ${commit?.slice(0, 7)}`}</small>}
        {shadows.length > 0 && <small>Replaces: {shadows.map((shadow) => SOURCES[shadow.source]).join(", ")}</small>}
      </td>
    </tr>
  );
}

function Content({
  project,
  resource,
  onClose,
}: {
  project: string;
  resource: Resource;
  onClose: () => void;
}): ReactNode {
  const name = `${resource.module}/${resource.name}`;
  return (
    <Dialog title={name} description={resource.path} size="wide" onClose={onClose}>
      <Loaded query={useResource(project, name, resource.kind)}>
        {({ content }) => <pre className="output">{content}</pre>}
      </Loaded>
    </Dialog>
  );
}
