import { FolderGit2 } from "lucide-react";
import type { ReactNode } from "react";
import { useDashboard } from "../api/queries.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { SearchBox } from "../ui/search-box.js";
import { useUrlState } from "../ui/url-state.js";

interface ForProjectProps {
  search: string;
  children: (project: string) => ReactNode;
}

/** A project picker, above a view of the chosen project. */
export function ForProject({ search, children }: ForProjectProps): ReactNode {
  const [chosen, choose] = useUrlState("project");
  return (
    <Loaded query={useDashboard()}>
      {({ projects }) => {
        const project = (projects.find(({ name }) => name === chosen) ?? projects[0])?.name;
        if (!project) {
          return (
            <Empty icon={FolderGit2} title="No projects yet">
              This view is about one project. Add one on the dashboard.
            </Empty>
          );
        }
        return (
          <>
            <div className="row">
              <select aria-label="Project" value={project} onChange={({ target }) => choose(target.value)}>
                {projects.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
              <SearchBox label={search} />
            </div>
            {children(project)}
          </>
        );
      }}
    </Loaded>
  );
}
