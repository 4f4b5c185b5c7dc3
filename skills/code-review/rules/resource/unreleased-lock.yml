id: resource/unreleased-lock
title: A lock is not released on every path
reason: The next caller that needs the lock waits for ever.
fix: Tie the release to the scope, with `defer`, `with` or `finally`, straight after taking the lock.
severity: major
category: lock
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: '\.Lock\(\)'
    acquire: '\.Lock\(\)'
    release: '^@\.Unlock\('
    holder: receiver
  - language: go
    mentions: '\.RLock\(\)'
    acquire: '\.RLock\(\)'
    release: '^@\.RUnlock\('
    holder: receiver
  - language: python
    mentions: '\.acquire\(\)'
    acquire: '([lL]ock|LOCK|mutex|_mu)\w*\.acquire\(\)'
    release: '^@\.release\('
    holder: receiver
    exceptions: true
  - language: javascript
    mentions: '\.acquire\(\)'
    acquire: '([mM]utex|[lL]ock)\w*\.acquire\(\)'
    release: '^@\(|\.release\('
    exceptions: true
  - language: java
    mentions: '\.lock(Interruptibly)?\(\)'
    acquire: '\.lock(Interruptibly)?\(\)'
    release: '^@\.unlock\('
    holder: receiver
    exceptions: true
---
failing:
  go:
    - |
      func (c *Cache) Get(key string) string {
      	c.mu.Lock()
      	value, ok := c.items[key]
      	if !ok {
      		return ""
      	}
      	c.mu.Unlock()
      	return value
      }
  python:
    - |
      def save(self):
          self.lock.acquire()
          self.write_out()
          self.lock.release()
  javascript:
    - |
      async function save() {
        const release = await mutex.acquire();
        await writeOut();
        release();
      }
  java:
    - |
      class Store { void save() { lock.lock(); if (clean) return; dirty = false; lock.unlock(); } }
passing:
  go:
    - |
      func (c *Cache) Get(key string, shared bool) string {
      	if shared {
      		c.mu.Lock()
      	}
      	value := c.items[key]
      	if shared {
      		c.mu.Unlock()
      	}
      	return value
      }
    - |
      func (c *Cache) freeze() { c.mu.Lock() }
      func (c *Cache) thaw()   { c.mu.Unlock() }
  python:
    - |
      def __enter__(self):
          self.lock.acquire()
  javascript:
    - |
      async function save() {
        const release = await mutex.acquire();
        try { await writeOut(); } finally { release(); }
      }
  java:
    - |
      class Store { void save() { lock.lock(); try { writeOut(); } finally { lock.unlock(); } } }
