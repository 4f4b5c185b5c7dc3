id: secrets/jwt
title: A JSON web token is committed
reason: Everyone who can read the repository can present the token until it expires.
fix: Revoke the token, and obtain one at run time.
severity: major
category: security
confidence: 0.85
check: secret
kinds: '^JSON web token$'
---
failing:
  text:
    - 'session = "{{secret:jwt}}"'
passing:
  text:
    - 'session = jwt.encode(claims, key)'
