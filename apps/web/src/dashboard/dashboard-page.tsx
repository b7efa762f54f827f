import "./dashboard.css";
import type { ReactNode } from "react";
import { useDashboard } from "../api/queries.js";
import { Findings } from "../ui/findings.js";
import { Loaded } from "../ui/loaded.js";
import { PageHeader } from "../ui/page-header.js";
import { ProjectCard } from "./project-card.js";
import { AddProjectButton } from "./project-dialogs.js";
import { WaitingList } from "./waiting-list.js";
import { Welcome } from "./welcome.js";

export function DashboardPage(): ReactNode {
  const query = useDashboard();
  return (
    <>
      <PageHeader title="Dashboard">
        <AddProjectButton primary={query.data?.projects.length === 0} />
      </PageHeader>
      <Loaded query={query}>
        {({ waiting, projects, diagnostics }) => (
          <>
            <Findings findings={diagnostics} />
            {projects.length === 0 ? <Welcome /> : <WaitingList items={waiting} />}
            {projects.map((project) => (
              <ProjectCard key={project.name} project={project} waiting={waiting} />
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}
