import * as sdk from "@bmad/sdk";
import { dashboard } from "@bmad/sdk/live";
import { type Route, route } from "../route.js";

export const STORE_ROUTES: Route[] = [
  route(
    "GET /dashboard",
    "Every project and stream, with progress, cost, collisions and what waits for you",
    dashboard,
    {
      async handle({ host, input, services }) {
        const { conversations } = await sdk.listConversations(host, {}, services.conversations);
        return dashboard(host, input, { memo: services.memo, conversations });
      },
    },
  ),
  route("GET /projects", "The registered projects", sdk.listProjects, {
    handle: async ({ host }) => (await sdk.listProjects(host, {})).projects,
  }),
  route("POST /projects", "Register a repository, or follow one that has moved", sdk.addProject, { status: 201 }),
  route("GET /projects/:id", "A project, with the progress of its trunk and streams", sdk.showProject, {
    handle: ({ host, input, services }) => sdk.showProject(host, input, services.memo),
  }),
  route("PUT /projects/:id", "Point a project at another folder", sdk.moveProject),
  route("POST /projects/:id/rename", "Give a project another name", sdk.renameProject),
  route("DELETE /projects/:id", "Unregister a project, keeping its artifacts and streams", sdk.removeProject),
  route(
    "GET /projects/:id/conflicts",
    "Where the active streams collide, and an order to merge them in",
    sdk.streamConflicts,
    { handle: ({ host, input, services }) => sdk.streamConflicts(host, input, services.memo) },
  ),

  route("GET /projects/:id/streams", "A project's streams", sdk.listStreams, {
    handle: async ({ host, input, services }) => (await sdk.listStreams(host, input, services.memo)).streams,
  }),
  route("POST /projects/:id/streams", "Create a stream", sdk.createStream, { status: 201 }),
  route("GET /projects/:id/streams/:sid", "A stream, with its phases, artifacts and unmerged work", sdk.showStream),
  route("PUT /projects/:id/streams/:sid", "Set a stream's description, or fields of your own", sdk.updateStream),
  route("POST /projects/:id/streams/:sid/archive", "Archive a stream", sdk.archiveStream),
  route("POST /projects/:id/streams/:sid/restore", "Bring a stream back from the archive", sdk.restoreStream),

  route("GET /projects/:id/streams/:sid/worktree", "What its worktree holds that no commit does", sdk.showWorktree),
  route("POST /projects/:id/streams/:sid/worktree", "Give a stream a worktree", sdk.addWorktree, { status: 201 }),
  route(
    "DELETE /projects/:id/streams/:sid/worktree",
    "Remove a clean worktree, keeping the branch",
    sdk.removeWorktree,
  ),
  route(
    "POST /projects/:id/streams/:sid/worktree/switch",
    "Make a stream the current one, and get its worktree's path",
    sdk.switchStream,
  ),

  ...(["/projects/:id", "/projects/:id/streams/:sid"] as const).flatMap((plan) => [
    route(`GET ${plan}/artifacts`, "The artifacts", sdk.listArtifacts),
    route(`GET ${plan}/artifacts/*`, "An artifact, with its content", sdk.readArtifact),
  ]),

  route("GET /settings", "The store's settings", sdk.readSettings),
  route("PUT /settings", "Change the settings that are given", sdk.updateSettings),
];
