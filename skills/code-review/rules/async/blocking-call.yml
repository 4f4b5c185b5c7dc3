id: async/blocking-call
title: A blocking call in async code
reason: It holds the event loop, so every other task stands still until it returns.
fix: Await the asynchronous form of the call, or move the call to a thread.
severity: major
category: performance
confidence: 0.85
check: query
skip_paths: '(^|/)(scripts?|build|tools|release|bin|cli|benchmarks?|perf[\w-]*)/'
matchers:
  - language: python
    mentions: 'time\.sleep|requests\.|urlopen|subprocess\.|os\.system|httpx\.'
    within: async
    query: |
      (call
        function: (_) @callee
        (#match? @callee "^(time[.]sleep|(requests|httpx)[.](get|post|put|patch|delete|head|request)|(urllib[.]request[.])?urlopen|subprocess[.](run|call|check_call|check_output)|os[.]system)$")) @finding
    # A dictionary may be called `requests` too.
    file: 'import (requests|httpx|time|subprocess|os)|urlopen|time\.sleep|https?://|\burl\b'
  - language: python
    mentions: '\bsleep\('
    file: 'from time import [\w, ]{0,200}\bsleep\b(?! as )'
    within: async
    query: |
      (expression_statement (call function: (identifier) @callee (#eq? @callee "sleep")) @finding)
  - language: javascript
    mentions: '\wSync\('
    within: async
    # It matters in a server and not in a command-line tool.
    file: '\b(express|fastify|koa|hono|createServer|Controller|Request|Response)\b|async( function)?( \w+)? ?\(_?(req|request|ctx)\b'
    confidence: 0.75
    query: |
      (call_expression
        function: (_) @callee (#match? @callee "(^|[.])((read|write|append)File|exec|execFile|spawn|pbkdf2|scrypt)Sync$")) @finding
  - language: javascript
    mentions: 'FileSync\('
    within: async
    confidence: 0.6
    query: |
      (call_expression function: (_) @callee (#match? @callee "(^|[.])(read|write|append)FileSync$")) @finding
---
failing:
  python:
    - |
      async def poll():
          time.sleep(1)
  javascript:
    - |
      async function handle(request) { return fs.readFileSync(request.path); }
passing:
  python:
    - |
      async def poll():
          await asyncio.to_thread(lambda: time.sleep(1))
  javascript:
    - |
      const settings = fs.readFileSync("settings.json");
