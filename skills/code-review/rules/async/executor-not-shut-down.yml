id: async/executor-not-shut-down
title: A thread pool is not shut down on every path
reason: Its threads outlive the method, pile up with each call, and keep the JVM from exiting.
fix: Call `shutdown()` in a `finally` block, or share one pool.
severity: major
category: resource
confidence: 0.8
check: release
matchers:
  - language: java
    mentions: 'Executors\.new'
    acquire: '^Executors\.new(Fixed|Cached|Single)Thread(Pool|Executor)\('
    release: '^@\.(shutdown|shutdownNow|close)\('
---
failing:
  java:
    - |
      class Jobs {
        void runAll(List<Callable<Void>> jobs) throws Exception {
          ExecutorService pool = Executors.newFixedThreadPool(4);
          pool.invokeAll(jobs);
        }
      }
passing:
  java:
    - |
      class Jobs { void start() { pool = Executors.newFixedThreadPool(4); } }
