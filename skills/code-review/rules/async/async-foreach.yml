id: async/async-foreach
title: forEach does not wait for an async callback
reason: The code after it runs before the callbacks finish, and a rejection in one of them is unhandled.
fix: Use `for…of` with `await`, or `await Promise.all(items.map(…))`.
severity: major
category: concurrency
confidence: 0.85
check: query
matchers:
  - language: javascript
    mentions: 'forEach\(\s*async'
    query: |
      (call_expression
        function: (member_expression property: (_) @finding (#eq? @finding "forEach"))
        arguments: (arguments . [(arrow_function "async") (function_expression "async")]))
---
failing:
  javascript:
    - |
      async function saveAll(rows) { rows.forEach(async (row) => { await save(row); }); }
passing:
  javascript:
    - |
      async function saveAll(rows) { await Promise.all(rows.map(async (row) => save(row))); }
