import type { ReactNode } from "react";
import { NavLink, Outlet } from "react-router";
import { PageHeader } from "../ui/page-header.js";

export function SettingsLayout(): ReactNode {
  return (
    <>
      <PageHeader title="Settings" />
      <nav className="tabs" aria-label="Views">
        <NavLink to="/settings" end>
          General
        </NavLink>
        <NavLink to="/settings/resources">Resources</NavLink>
        <NavLink to="/settings/configuration">Configuration</NavLink>
      </nav>
      <Outlet />
    </>
  );
}
