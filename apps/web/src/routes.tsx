import type { ComponentType } from "react";
import type { RouteObject } from "react-router";
import { DashboardPage } from "./dashboard/dashboard-page.js";
import { Crash, NotFound } from "./shell/dead-ends.js";
import { Shell } from "./shell/shell.js";
import { Loading } from "./ui/loaded.js";

/** All but the dashboard is loaded when it is first shown. */
function view(load: () => Promise<ComponentType>): Pick<RouteObject, "lazy"> {
  return { lazy: { Component: load } };
}

const plan = (path: string): RouteObject => ({
  path,
  ...view(async () => (await import("./plan/plan-layout.js")).PlanLayout),
  children: [
    { index: true, ...view(async () => (await import("./plan/overview-page.js")).OverviewPage) },
    { path: "documents/*", ...view(async () => (await import("./documents/documents-page.js")).DocumentsPage) },
    { path: "stories", ...view(async () => (await import("./plan/stories-page.js")).StoriesPage) },
    { path: "stories/:story", ...view(async () => (await import("./plan/story-page.js")).StoryPage) },
    { path: "trace", ...view(async () => (await import("./plan/trace-page.js")).TracePage) },
    { path: "changes", ...view(async () => (await import("./changes/changes-page.js")).ChangesPage) },
    { path: "runs", ...view(async () => (await import("./runs/runs-page.js")).RunsPage) },
    { path: "runs/:run", ...view(async () => (await import("./runs/run-page.js")).RunPage) },
    { path: "chats", ...view(async () => (await import("./chat/chats-page.js")).ChatsPage) },
    { path: "chats/:chat", ...view(async () => (await import("./chat/chat-page.js")).ChatPage) },
  ],
});

const settings: RouteObject = {
  path: "settings",
  ...view(async () => (await import("./settings/settings-layout.js")).SettingsLayout),
  children: [
    { index: true, ...view(async () => (await import("./settings/general-page.js")).GeneralPage) },
    { path: "resources", ...view(async () => (await import("./settings/resources-page.js")).ResourcesPage) },
    { path: "configuration", ...view(async () => (await import("./settings/config-page.js")).ConfigPage) },
  ],
};

export const ROUTES: RouteObject[] = [
  {
    Component: Shell,
    ErrorBoundary: Crash,
    HydrateFallback: Loading,
    children: [
      {
        ErrorBoundary: Crash,
        children: [
          { index: true, Component: DashboardPage },
          plan("p/:project"),
          plan("p/:project/s/:stream"),
          settings,
          { path: "*", Component: NotFound },
        ],
      },
    ],
  },
];
