import { describe, expect, it } from "vitest";
import { resolveBaseUrl } from "../../../src/core/domain/options/base-url.js";

const resolve = (base_url?: string, provider: "anthropic" | "openai" = "anthropic", allowed_hosts: string[] = []) =>
  resolveBaseUrl({ provider, base_url, allowed_hosts });

describe("the base URL", () => {
  it.each([
    [undefined, "https://api.anthropic.com"],
    [" \n", "https://api.anthropic.com"],
    ["\uFEFFHTTPS://API.Example.com/V1/\r\n", "https://api.example.com"],
    ["https://api.example.com//v1/messages/", "https://api.example.com"],
    ["https://api.deepseek.com/anthropic/v1", "https://api.deepseek.com/anthropic"],
    ["http://localhost:8080", "http://localhost:8080"],
    ["http://[::1]:8080/v1", "http://[::1]:8080"],
  ])("for anthropic reads %j as %s", (given, resolved) => {
    expect(resolve(given)).toBe(resolved);
  });

  it.each([
    [undefined, "https://api.openai.com/v1"],
    ["http://127.0.0.1:11434/", "http://127.0.0.1:11434/v1"],
    ["https://api.example.com/v1/chat/completions\n", "https://api.example.com/v1"],
    ["https://api.example.com/chat/completions", "https://api.example.com"],
    ["https://api.example.com/v1beta/openai/", "https://api.example.com/v1beta/openai"],
  ])("for openai reads %j as %s", (given, resolved) => {
    expect(resolve(given, "openai")).toBe(resolved);
  });

  it.each([
    ["http://api.example.com/hunter2", "unencrypted"],
    ["http://localhost.example.com", "unencrypted"],
    ["http://127.0.0.1.example.com", "unencrypted"],
    ["https://me:hunter2@api.example.com", "credentials"],
    ["https://api.example.com/?key=hunter2", "query"],
    ["https://api.example.com/#hunter2", "fragment"],
    ["hunter2", "not a web address"],
    ["ftp://api.example.com", "not a web address"],
    ["https://a.example.com\nhttps://b.example.com", "not a web address"],
    ["https://api.example.com/v1/chat/completions", "Set provider to openai"],
  ])("refuses %j without repeating a secret", (given, cause) => {
    expect(() => resolve(given)).toThrow(new RegExp(`^OPTION_INVALID(?!.*hunter2).*${cause}`));
  });

  it.each(["API.example.com", "https://api.example.com/v1", "api.example.com:443"])("is allowed by %s", (host) => {
    expect(resolve("https://api.example.com", "anthropic", ["other.example", host])).toBe("https://api.example.com");
  });

  it.each(["example.com", "api.example.com:8443", "pi.example.com", "*.example.com"])(
    "is not allowed by %s",
    (host) => {
      expect(() => resolve("https://api.example.com", "anthropic", [host])).toThrow(/^OPTION_INVALID.*allowed_hosts/);
    },
  );

  it("holds the provider's own host to the list too", () => {
    expect(() => resolve(undefined, "anthropic", ["gateway.example.com"])).toThrow("api.anthropic.com");
  });
});
