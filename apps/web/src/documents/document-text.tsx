import type { Diagnostic } from "@bmad/core";
import type { Artifact } from "@bmad/sdk";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { Markdown } from "../markdown/markdown.js";
import { ANCHOR_PREFIX, LinkResolver } from "../markdown/markdown-link.js";
import { Source } from "../markdown/source.js";
import { blockAt } from "../markdown/source-lines.js";
import { documentPage, usePlace } from "../place.js";
import { useUrlState } from "../ui/url-state.js";
import { anchorOf, linkTarget } from "./link-target.js";
import { Outline } from "./outline.js";

interface DocumentTextProps {
  path: string;
  content: string;
  files: Artifact[];
  findings: Diagnostic[];
  asSource: boolean;
}

/** Marks the lines that have findings, and goes to the one that the URL names. */
export function DocumentText({ path, content, files, findings, asSource }: DocumentTextProps): ReactNode {
  const place = usePlace();
  const container = useRef<HTMLDivElement>(null);
  const line = Number(useUrlState("line")[0]);
  const { hash, key: visit } = useLocation();

  useEffect(() => {
    const text = container.current as HTMLElement;
    const blocks = findings.flatMap((finding) => (finding.line && blockAt(text, finding.line)) || []);
    for (const block of blocks) block.dataset.finding = "";
    return () => blocks.forEach((block) => delete block.dataset.finding);
  });

  useEffect(() => {
    const text = container.current as HTMLElement;
    const block = line ? blockAt(text, line) : document.getElementById(anchorOf(hash));
    if (!block || !text.contains(block)) return;
    block.dataset.target = "";
    // After the router has put the window back to the top.
    requestAnimationFrame(() => block.scrollIntoView({ block: "center" }));
    return () => block.removeAttribute("data-target");
  }, [line, hash, visit]);

  function resolve(href: string): string | undefined {
    const target = linkTarget(path, href);
    if (!target || !files.some((file) => file.path === target.path)) return undefined;
    return documentPage(place, target.path) + (target.anchor && `#${ANCHOR_PREFIX}${target.anchor}`);
  }

  return (
    <div ref={container} className="document-text">
      {asSource ? (
        <Source content={content} />
      ) : (
        <LinkResolver value={resolve}>
          <Outline container={container} content={content} />
          <Markdown text={content} document />
        </LinkResolver>
      )}
    </div>
  );
}
