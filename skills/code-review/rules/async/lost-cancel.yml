id: async/lost-cancel
title: A context's cancel function is not called on every path
reason: The context, its timer and whatever waits on it stay alive until the parent context ends.
fix: Add `defer cancel()` straight after the context is made.
severity: minor
category: resource
confidence: 0.9
check: release
matchers:
  - language: go
    mentions: 'context\.With(Cancel|Timeout|Deadline)'
    acquire: '^context\.With(Cancel|Timeout|Deadline)(Cause)?\('
    release: '^@\('
    holder: second_result
---
failing:
  go:
    - |
      func ping(ctx context.Context) error {
      	ctx, _ = context.WithTimeout(ctx, time.Second)
      	return send(ctx)
      }
passing:
  go:
    - |
      func limited(parent context.Context) (context.Context, func()) {
      	ctx, cancel := context.WithTimeout(parent, time.Second)
      	return ctx, cancel
      }
