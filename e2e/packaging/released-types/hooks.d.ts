import { Diagnostic, FileSystem, ReadableFileSystem } from "@bmad/core";
interface HookContext {
  fs: FileSystem;
  cwd: string;
  home: string;
  env: Record<string, string | undefined>;
  checkTask(task: string, cwd: string, signal: AbortSignal): Promise<{
    ok: boolean;
    diagnostics: Diagnostic[];
  }>;
}
interface HookReply {
  exitCode: 0 | 2;
  stdout: string;
  stderr: string;
}
export declare function answerHook(json: string, context: HookContext): Promise<HookReply>;
export declare function hookLauncher(): {
  path: string;
  text: string;
};
interface LeadSessionOptions {
  request?: string;
  briefing?: string;
  model?: string;
  resume?: boolean;
}
interface LeadSession {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}
export declare function prepareLeadSession(fs: ReadableFileSystem, root: string, { request, briefing, model, resume }?: LeadSessionOptions): Promise<LeadSession>;
export declare const hookSettings: {
  env: {
    CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: string;
    CLAUDE_CODE_ENABLE_TODO_TOOLS: string;
  };
  hooks: {
    TaskCompleted: {
      hooks: {
        type: string;
        command: string;
        timeout: number;
      }[];
    }[];
    TeammateIdle: {
      hooks: {
        type: string;
        command: string;
        timeout: number;
      }[];
    }[];
    PreToolUse: {
      matcher: string;
      hooks: {
        type: string;
        command: string;
        timeout: number;
      }[];
    }[];
  };
};
export type {
  HookContext,
  HookReply,
  LeadSession,
  LeadSessionOptions
};
