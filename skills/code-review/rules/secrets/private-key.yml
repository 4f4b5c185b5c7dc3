id: secrets/private-key
title: A private key is committed
reason: Everyone who can read the repository, or its history, can act as the key's owner.
fix: Replace the key, since deleting the lines leaves it in the history. Load the new one from a secret store.
severity: blocker
category: security
confidence: 0.95
in_samples: 0.5
check: secret
multiline: true
kinds: '^private key$'
---
failing:
  text:
    - "{{secret:private-key}}"
passing:
  text:
    - 'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) parse(pem);'
