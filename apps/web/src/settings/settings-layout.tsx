import type { ReactNode } from "react";
import { NavLink, Outlet } from "react-router";
import { PageHeader } from "../ui/page-header.js";
import { useUrlState } from "../ui/url-state.js";

export function SettingsLayout(): ReactNode {
  const [project] = useUrlState("project");
  const search = project && `?${new URLSearchParams({ project })}`;
  return (
    <>
      <PageHeader title="Settings" />
      <nav className="tabs" aria-label="Views">
        <NavLink to={`/settings${search}`} end>
          General
        </NavLink>
        <NavLink to={`/settings/resources${search}`}>Resources</NavLink>
        <NavLink to={`/settings/configuration${search}`}>Configuration</NavLink>
      </nav>
      <Outlet />
    </>
  );
}
