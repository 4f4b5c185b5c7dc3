# Reviews each merge request when it opens and after every push.
# GITLAB_TOKEN and ANTHROPIC_API_KEY are masked CI/CD variables. Protected ones do not reach most merge requests.
inquest:
  image: node:24
  needs: []
  interruptible: true
  inherit:
    default: [tags]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # A copy of Inquest on this server, and its tag or branch.
    TOOL: your-org/inquest@v1
    # Inquest fetches the commits that it needs.
    GIT_STRATEGY: none
  script:
    - folder=$(mktemp -d)
    - git clone --quiet --depth 1 --branch "${TOOL#*@}" "$CI_SERVER_URL/${TOOL%@*}.git" "$folder"
    - node "$folder/dist/cli.js" review --post --api-key-env ANTHROPIC_API_KEY --format codequality > gl-code-quality-report.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
