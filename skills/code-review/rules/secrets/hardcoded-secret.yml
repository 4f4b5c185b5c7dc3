id: secrets/hardcoded-secret
title: A secret is written into the source
reason: Everyone who can read the repository, or its history, has the value.
fix: Change the secret, and read the new one from the environment or a secret store.
severity: major
category: security
confidence: 0.75
check: secret
skip_paths: '(^|/)(lang|locales?|i18n|translations?)/|(^|/)([\w-]+[.-]lock(\.\w+)?|go\.sum)$|\.(svg|map)$'
kinds: '^high-entropy value$'
---
failing:
  text:
    - 'db_password = "{{secret:password}}"'
passing:
  text:
    - 'db_password = os.environ["DB_PASSWORD"]'
