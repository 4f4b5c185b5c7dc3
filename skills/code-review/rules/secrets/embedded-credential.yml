id: secrets/embedded-credential
title: A password or token is written into a URL, a header or a command
reason: Everyone who can read the repository, or its history, has the credential.
fix: Change the credential, and read the new one from the environment or a secret store.
severity: major
category: security
confidence: 0.85
check: secret
kinds: '^(password|token) in a |^Authorization header$'
---
failing:
  text:
    - "url: postgres://app:{{secret:password}}@db.internal/shop"
passing:
  text:
    - "url: postgres://app:${DB_PASSWORD}@db.internal/shop"
