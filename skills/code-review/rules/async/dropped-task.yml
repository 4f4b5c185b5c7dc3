id: async/dropped-task
title: A task is started and its handle is dropped
reason: Nothing can wait for the task or learn that it failed. In Python, the event loop may also collect it before it finishes.
fix: Keep the handle, and await it or give it a handler for failure.
severity: minor
category: concurrency
confidence: 0.8
check: query
matchers:
  - language: python
    mentions: 'create_task|ensure_future'
    query: |
      (expression_statement
        (call function: (_) @callee (#match? @callee "^asyncio[.](create_task|ensure_future)$|loop([(][)])?[.]create_task$")) @finding)
  - language: java
    mentions: '(run|supply)Async'
    unless: '\bcatch\b'
    query: |
      (expression_statement
        (method_invocation object: (_) @class (#eq? @class "CompletableFuture") name: (_) @method (#any-of? @method "runAsync" "supplyAsync")) @finding)
  - language: java
    mentions: '\.submit\('
    file: 'Executor'
    confidence: 0.6
    unless: '\bcatch\b'
    query: |
      (expression_statement
        (method_invocation object: (_) @pool (#match? @pool "[eE]xecutor|[pP]ool") name: (_) @method (#eq? @method "submit")) @finding)
---
failing:
  python:
    - |
      async def accept(job):
          asyncio.create_task(run(job))
  java:
    - |
      class Jobs { void accept(Job job) { CompletableFuture.runAsync(job::run); } }
passing:
  python:
    - |
      async def accept(job):
          async with asyncio.TaskGroup() as group:
              group.create_task(run(job))
  java:
    - |
      class Jobs { void accept(Job job) { CompletableFuture.runAsync(job::run).exceptionally(this::report); } }
