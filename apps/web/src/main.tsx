import "@fontsource-variable/inter/wght.css";
import "./theme.css";
import "./ui/controls.css";
import "./ui/layout.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter } from "react-router";
import { RouterProvider } from "react-router/dom";
import { cache } from "./api/cache.js";
import { adoptToken } from "./api/token.js";
import { ROUTES } from "./routes.js";
import { ignoreSecondClicks } from "./ui/double-click.js";

adoptToken();
ignoreSecondClicks();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <RouterProvider router={createBrowserRouter(ROUTES)} />
    </QueryClientProvider>
  </StrictMode>,
);
