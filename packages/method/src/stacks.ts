import { parse } from "yaml";
import django from "../stacks/django.yaml?raw";
import expressApi from "../stacks/express-api.yaml?raw";
import fastapi from "../stacks/fastapi.yaml?raw";
import goApi from "../stacks/go-api.yaml?raw";
import nextApp from "../stacks/next-app.yaml?raw";
import nodeCli from "../stacks/node-cli.yaml?raw";
import reactApp from "../stacks/react-app.yaml?raw";
import rustCli from "../stacks/rust-cli.yaml?raw";

/** A starting point for a new project. It has no commands: those are detected once there is code to run them on. */
export interface StackTemplate {
  summary: string;
  type: "web-app" | "api" | "cli";
  stack: { language: string; framework?: string; database?: string; testing: string; additional?: string[] };
  codeDir: string;
  /** For the developer. */
  rules: string[];
}

export function stackTemplates(): Map<string, StackTemplate> {
  const texts = {
    django,
    "express-api": expressApi,
    fastapi,
    "go-api": goApi,
    "next-app": nextApp,
    "node-cli": nodeCli,
    "react-app": reactApp,
    "rust-cli": rustCli,
  };
  return new Map(Object.entries(texts).map(([name, text]) => [name, parse(text) as StackTemplate]));
}
