id: async/missing-await
title: An async call is not awaited
reason: Nothing waits for the result or sees a failure. A promise's rejection goes unhandled, and a Python coroutine never runs.
fix: Await the call. To start it and go on, keep the task or attach a handler for its failure.
severity: major
category: concurrency
confidence: 0.8
check: query
matchers:
  - language: javascript
    mentions: '\w\('
    file: '\basync\b'
    within: async
    query: |
      (expression_statement (call_expression function: [(identifier) (member_expression object: (this))] @async) @finding)
      (expression_statement
        (call_expression function: (_) @callee (#match? @callee "^(fetch|Promise[.]all|(fsp|fsPromises|fs[.]promises)[.][a-zA-Z]+)$")) @finding)
  - language: python
    mentions: '\w\('
    file: '\basync def\b'
    query: |
      (expression_statement (call function: [(identifier) (attribute object: (identifier))] @async) @finding)
      (expression_statement (call function: (_) @callee (#match? @callee "^asyncio[.](sleep|wait|wait_for|to_thread)$")) @finding)
---
failing:
  javascript:
    - |
      async function save(row) { await db.put(row); }
      async function update(row) { save(row); return "saved"; }
  python:
    - |
      class Feed:
          async def flush(self): ...
          async def stop(self):
              self.flush()
passing:
  javascript:
    - |
      async function save(row) { await db.put(row); }
      async function update(row) { void save(row); save(row).catch(report); await save(row); }
  python:
    - |
      async def flush(): ...
      async def stop(stream):
          stream.flush()
          await flush()
