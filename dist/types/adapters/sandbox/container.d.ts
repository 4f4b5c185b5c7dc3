import type { SandboxJob, SandboxResult } from "../../core/sandbox/port.js";
import { type DockerClient } from "./client.js";
/** `folder` holds skill/ and src/. */
export declare function runInContainer(client: DockerClient, image: string, folder: string, { command, timeoutSeconds, maxOutputBytes, signal }: SandboxJob): Promise<SandboxResult>;
