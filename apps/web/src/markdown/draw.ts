import mermaid from "@mermaid-js/mermaid-base";

const registered = mermaid.registerPlugins([
  { id: "flowchart", loader: async () => (await import("@mermaid-js/diagram-flowchart")).default },
  { id: "sequence", loader: async () => (await import("@mermaid-js/diagram-sequence")).default },
  { id: "class", loader: async () => (await import("@mermaid-js/diagram-class")).default },
  { id: "state", loader: async () => (await import("@mermaid-js/diagram-state")).default },
  { id: "er", loader: async () => (await import("@mermaid-js/diagram-er")).default },
  { id: "c4", loader: async () => (await import("@mermaid-js/diagram-c4")).default },
  { id: "gantt", loader: async () => (await import("@mermaid-js/diagram-gantt")).default },
  { id: "journey", loader: async () => (await import("@mermaid-js/diagram-journey")).default },
  { id: "pie", loader: async () => (await import("@mermaid-js/diagram-pie")).default },
]);

export interface Drawing {
  /** For an `img`, in which a diagram can run nothing, fetch nothing and style nothing else. */
  src: string;
  width: number;
}

export async function draw(source: string, isDark: boolean): Promise<Drawing> {
  await registered;
  mermaid.initialize({ securityLevel: "strict", suppressErrorRendering: true, theme: isDark ? "dark" : "default" });
  const { svg, width } = await mermaid.render("diagram", source);
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width };
}
