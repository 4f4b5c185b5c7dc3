name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    if: >-
      (github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base)) ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/inquest')) ||
      (github.event_name == 'pull_request_review_comment' && github.event.comment.user.type != 'Bot')
    runs-on: ubuntu-latest
    concurrency:
      group: inquest-${{ github.event.pull_request.number || github.event.issue.number }}-${{ github.event.comment.id || 'push' }}
      cancel-in-progress: true
    steps:
      # The default branch's build reviews the change, so the change's own code never holds the key.
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
