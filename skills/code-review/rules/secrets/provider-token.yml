id: secrets/provider-token
title: A provider's token is committed
reason: Everyone who can read the repository, or its history, can use the account. Public repositories are scanned for such tokens within minutes.
fix: Revoke the token now, since deleting the line leaves it in the history. Read the new one from the environment or a secret store.
severity: blocker
category: security
confidence: 0.95
in_samples: 0.9
check: secret
# Every kind that the other rules of the family do not name is a provider's format.
kinds: '^(?!private key$|JSON web token$|(password|token) in a |Authorization header$|high-entropy value$)'
---
failing:
  text:
    - "token: {{secret:github}}"
passing:
  text:
    - "token: ${{ secrets.RELEASE_TOKEN }}"
