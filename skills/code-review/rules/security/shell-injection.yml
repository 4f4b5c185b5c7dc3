id: security/shell-injection
title: A shell command is built from a value
reason: The shell reads spaces, quotes, semicolons and `$(…)` in the value as syntax, so whoever controls it can run commands.
fix: Run the program directly with a list of arguments and no shell, or quote the value for the shell.
severity: major
category: security
confidence: 0.85
check: query
skip_paths: '(^|/)(scripts?|build|tools|release|benchmarks?|perf[\w-]*)/|(^|/)(setup\.py|\w+file\.[cm]?[jt]s)$'
sanitizers: 'quote|escape|sanitiz|list2cmdline|^shlex\.join$|^(mkdtemp\w*|tmpdir|cwd|getcwd)$'
matchers:
  - language: go
    mentions: 'exec\.Command'
    query: |
      (call_expression
        function: (_) @callee (#match? @callee "^exec[.]Command(Context)?$")
        arguments: (argument_list (_) @shell (#match? @shell "(sh|cmd([.]exe)?)\"$") . (_) @flag (#match? @flag "^\"(-l?c|/[cC])\"$") . (_) @built)) @finding
  - language: python
    mentions: 'os\.(system|popen)|shell\s*=\s*True|getoutput|getstatusoutput|create_subprocess_shell'
    query: |
      (call
        function: (_) @callee (#match? @callee "^(os[.](system|popen)|subprocess[.]get(status)?output|asyncio[.]create_subprocess_shell)$")
        arguments: (argument_list . (_) @built)) @finding
      (call
        arguments: (argument_list . (_) @built (keyword_argument name: (_) @name (#eq? @name "shell") value: (true)))) @finding
  - language: javascript
    mentions: '\b(exec\w*|spawn\w*)\('
    file: 'child_process|shelljs'
    query: |
      (call_expression
        function: (_) @callee (#match? @callee "^((cp|child_?[pP]rocess|shell|require[(].*[)])[.])?exec(Sync|Async|Promise|P)?$")
        arguments: (arguments . (_) @built)) @finding
      (call_expression
        function: (_) @callee (#match? @callee "(^|[.])spawn(Sync)?$")
        arguments: (arguments . (_) @built (object (pair key: (_) @key (#eq? @key "shell") value: (true))))) @finding
  - language: javascript
    mentions: '\w\('
    file: 'promisify\([\w.]*exec\)'
    alias: 'promisify\(((cp|child_?[pP]rocess)\.)?exec\)$'
    query: |
      (call_expression function: (identifier) @alias arguments: (arguments . (_) @built)) @finding
  - language: java
    mentions: 'getRuntime|ProcessBuilder'
    query: |
      (method_invocation
        object: (_) @runtime (#match? @runtime "getRuntime[(][)]$|^(runtime|rt)$")
        name: (_) @method (#eq? @method "exec")
        arguments: (argument_list . (_) @built)) @finding
      (_ (string_literal) @shell (#match? @shell "(sh|cmd([.]exe)?)\"$") . (string_literal) @flag (#match? @flag "^\"(-c|/[cC])\"$") . (_) @built) @finding
---
failing:
  go:
    - |
      func ping(host string) error { return exec.Command("sh", "-c", "ping -c1 "+host).Run() }
  python:
    - |
      def ping(host):
          command = "ping -c1 %s" % host
          subprocess.run(command, shell=True)
  javascript:
    - |
      import { execSync } from "node:child_process";
      export const ping = (host) => execSync(`ping -c1 ${host}`);
  java:
    - |
      class Net { void ping(String host) { new ProcessBuilder("sh", "-c", "ping -c1 " + host).start(); } }
passing:
  go:
    - |
      func ping(host string) error { return exec.Command("ping", "-c", "1", "--", host+".local").Run() }
  python:
    - |
      def ping(host):
          os.system(f"ping -c1 {shlex.quote(host)}")
  javascript:
    - |
      import { execFileSync } from "node:child_process";
      export const ping = (host) => HOST.exec(`${host}.`) && execFileSync("ping", [`${host}.local`]);
  java:
    - |
      class Net { void ping(String host) { new ProcessBuilder("ping", "-c", host + ".local").start(); } }
