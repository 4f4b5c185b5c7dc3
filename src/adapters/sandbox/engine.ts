// Whether there is an engine that can hold a check, and the image for it.
import { z } from "zod/v3";
import { InquestError } from "../../core/domain/errors.js";
import { digest } from "../../core/domain/text/digest.js";
import { cancelled } from "../../core/model/allowance.js";
import type { Progress } from "../../core/ports/review.js";
import { bundledFiles } from "../assets/index.js";
import { type DockerClient, unavailable } from "./client.js";

const BUILD_MS = 10 * 60_000;
const INFO_FORMAT =
  '{"version":{{json .ServerVersion}},"system":{{json .OSType}},"limits":{"memory":{{.MemoryLimit}},"CPU":{{.CPUCfsQuota}},"processes":{{.PidsLimit}}}}';

const infoSchema = z.object({ version: z.string(), system: z.string(), limits: z.record(z.boolean()) });

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw signal.reason instanceof InquestError ? signal.reason : cancelled();
}

/** The engine's version. Docker drops a limit that its kernel lacks with only a warning, so such an engine is refused. */
export async function examineEngine(client: DockerClient, signal?: AbortSignal): Promise<string> {
  const { code, stdout, said } = await client.call(["info", "--format", INFO_FORMAT], { signal });
  throwIfAborted(signal);
  const info = code === 0 ? infoSchema.parse(JSON.parse(stdout)) : undefined;
  // An older client exits with 0 when it reaches no engine.
  if (!info?.version) throw unavailable(`no Docker engine answers (${said}).`, "Start Docker, or set sandbox to none.");
  if (info.system !== "linux") throw unavailable("Docker does not run Linux containers here.", "Use a Linux engine.");
  const lacking = Object.keys(info.limits).filter((name) => !info.limits[name]);
  if (lacking.length === 0) return info.version;
  throw unavailable(`Docker cannot limit ${lacking.join(" or ")} here.`, "Give the engine those cgroup controllers.");
}

function dockerfile(): string {
  return bundledFiles()["sandbox/Dockerfile"] ?? "";
}

/** Named for its recipe, so that an engine builds it once for each version of that. */
export function defaultImage(): string {
  return `inquest-sandbox:${digest(dockerfile()).slice(0, 12)}`;
}

export async function hasImage(client: DockerClient, image: string): Promise<boolean> {
  return (await client.call(["image", "inspect", "--format", "{{.Id}}", "--", image])).code === 0;
}

/** Pulls the user's image or builds Inquest's, unless the engine has it. The build is given no file but the recipe. */
export async function obtainImage(
  client: DockerClient,
  own: string | undefined,
  { progress, signal }: { progress?: Progress; signal?: AbortSignal },
): Promise<string> {
  const image = own ?? defaultImage();
  if (await hasImage(client, image)) return image;
  progress?.(`${own === undefined ? "Building" : "Pulling"} the sandbox image ${image}`);
  const slow = { timeoutMs: BUILD_MS, signal };
  const { code, said } = await (own === undefined
    ? client.call(["build", "--quiet", "--force-rm", "--tag", image, "-"], { ...slow, input: dockerfile() })
    : client.call(["pull", "--quiet", "--", image], slow));
  throwIfAborted(signal);
  if (code === 0) return image;
  throw own === undefined
    ? unavailable(
        `the sandbox image could not be built (${said}).`,
        "Let Docker reach the network, or set sandbox_image.",
      )
    : unavailable(`the image ${image} could not be pulled (${said}).`, "Check sandbox_image, and `docker login`.");
}
