// A program that outlives its worker, to end the agents of one that was killed: nobody could collect their work.
import { endProcess } from "@bmad/runtimes";

process.stdin.resume().once("close", () => void endProcess({ pid: -1, started: "", mark: process.argv[2] }));
