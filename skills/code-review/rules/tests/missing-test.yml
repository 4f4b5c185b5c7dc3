id: tests/missing-test
title: Logic changed and no test did
reason: Nothing in this change would notice if the new behaviour broke.
fix: Add or update a test that fails without the change.
severity: minor
category: tests
confidence: 0.5
check: tests
skip_paths: '(^|/)(docs?|examples?|samples?|scripts?|tools|build|bench\w*|perf[\w-]*|migrations?|config|fixtures|\.\w+)/|(^|[/.])(config|conf|settings|setup|version|\w+rc)\.\w+$|benchmarks?\.\w+$|\.(d\.ts|pyi|stories\.\w+)$'
# A line, without its comment, is logic if it branches, leaves, calls or updates.
logic: '^(\} ?)?(if|elif|else if|for|while|switch|match|try|catch|except)\b.*([:{()]|&&|\|\|)$|^(\} ?)?(if|else if|for|while) ?\(.*\) \S|^(if|elif|for|while) .*: \S|^(return|raise|throw|yield|await|defer)\b|^[\w.]+\(.*[(),;{]$|^[^=]{1,120}[\w\]] ?([-+*/|&:]?=) ?[^=>]{0,200}([\w>]\(| [-+*/%<>?] )|^[\w.[\]]+ ?([-+*/|&]=|\+\+|--)'
not_logic: '^(import|from|package|use|using|@|\*|export (\*|\{|type))|\brequire\(|TYPE_CHECKING|^(log|logger|logging|console)\.|^[\w.()]{1,60}\.([tT]race|[dD]ebug|[iI]nfo|[wW]arn(ing)?)f?\('
---
failing:
  python:
    - |
      def fee(amount):
          return amount * 0.03
passing:
  python:
    - |
      """Fees.

      return fee(amount)
      """
      import decimal  # round(x)
