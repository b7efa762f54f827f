import { WebSocket } from "partysocket";
import { useEffect, useState } from "react";
import { markOutdated } from "./cache.js";
import { keysTouchedBy, type ServerEvent } from "./events.js";
import { currentToken } from "./token.js";

export type Connection = "connecting" | "live" | "lost";

const listeners = new Set<(event: ServerEvent) => void>();

/** Keeps the cache in step with the server for as long as the caller is shown. */
export function useConnection(): Connection {
  const [connection, setConnection] = useState<Connection>("connecting");
  useEffect(() => {
    const url = `ws://${location.host}/ws?token=${currentToken()}`;
    const socket = new WebSocket(url, [], { minReconnectionDelay: 500, maxReconnectionDelay: 4000 });
    socket.onopen = () => setConnection("live");
    socket.onclose = () => {
      setConnection("lost");
      // A socket does not say why it was refused. A request tells a new token from a server that is down.
      markOutdated(["settings"]);
    };
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data as string) as ServerEvent;
      for (const key of keysTouchedBy(event)) markOutdated(key);
      for (const listener of listeners) listener(event);
    };
    return () => {
      socket.onclose = null;
      socket.close();
    };
  }, []);
  return connection;
}

/** What the server last said that it is doing to prepare a run in this project. */
export function useRunNotice(project: string): string | undefined {
  const [notice, setNotice] = useState<string>();
  useEffect(() => {
    const listener = ({ type, payload }: ServerEvent): void => {
      if (type === "run:notice" && payload.projectId === project) setNotice(payload.text);
    };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [project]);
  return notice;
}
