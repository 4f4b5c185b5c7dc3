# For https://pre-commit.com. The bundle is committed, so the hook installs nothing and needs only Node and git.
- id: inquest
  name: Inquest
  description: Reviews what is staged. By default only the rules run, with no key.
  language: script
  entry: dist/cli.js review --staged
  args: [--no-model, --fail-on, major]
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
