/**
 * The maker's own name for a model, without what a cloud or a gateway adds: `claude-opus-4-6` for
 * `anthropic/claude-opus-4.6`, `us.anthropic.claude-opus-4-6-v1:0` and `claude-opus-4-6@20260205`.
 */
export function plainName(model: string): string {
  const name = model
    .toLowerCase()
    .replace(/^.*\//, "")
    .replace(/^([a-z-]+\.)?(anthropic|openai)\./, "")
    .replace(/@.*$/, "");
  const undated = (text: string): string => text.replace(/-(\d{8}|\d{4}-\d\d-\d\d)$/, "");
  return name.startsWith("claude-") ? undated(name.replace(/(-v\d+)?(:.*)?$/, "").replaceAll(".", "-")) : undated(name);
}
