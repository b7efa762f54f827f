import "./shell.css";
import { Menu } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { Outlet, ScrollRestoration, useLocation, useNavigation } from "react-router";
import { useConnection } from "../api/connection.js";
import { useSettings } from "../api/queries.js";
import { hasCode } from "../api/request.js";
import { currentToken } from "../api/token.js";
import { Dialog } from "../ui/dialog.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Notice } from "../ui/notice.js";
import { Locked } from "./locked.js";
import { Navigation } from "./navigation.js";

export function Shell(): ReactNode {
  return currentToken() ? <Unlocked /> : <Locked />;
}

function Unlocked(): ReactNode {
  const { data, error } = useSettings();
  const theme = data?.theme ?? "system";
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return hasCode(error, "unauthorized") ? <Locked expired /> : <Frame />;
}

function Frame(): ReactNode {
  const connection = useConnection();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const lastPath = useRef(pathname);
  // The link that led here may have gone with its view, and a keyboard would have to start over from the sidebar.
  useEffect(() => {
    if (lastPath.current !== pathname && document.activeElement === document.body) {
      main.current?.focus({ preventScroll: true });
    }
    lastPath.current = pathname;
  }, [pathname]);
  const isLeaving = useNavigation().state !== "idle";
  return (
    <div className="shell">
      <a className="skip button" href="#content">
        Skip to the content
      </a>
      <header className="sidebar">
        <div className="brand">
          <img src="/icon.svg" alt="" /> bmad-swarm
          <DialogButton
            className="button icon"
            aria-label="Menu"
            dialog={(close) => (
              <Dialog title="Go to" size="drawer" onClose={close}>
                <Navigation onGo={close} />
              </Dialog>
            )}
          >
            <Menu />
          </DialogButton>
        </div>
        <Navigation />
        <p className={`connection ${connection}`}>
          {{ connecting: "Connecting…", live: "Live", lost: "Disconnected" }[connection]}
        </p>
      </header>
      <main ref={main} id="content" tabIndex={-1} aria-busy={isLeaving}>
        {connection === "lost" && (
          <div className="banner">
            <Notice state="warning" title="Disconnected from the server">
              What you see may be out of date. The page keeps trying; if you stopped `bmad-swarm serve`, start it again.
            </Notice>
          </div>
        )}
        <Outlet />
      </main>
      <ScrollRestoration />
    </div>
  );
}
