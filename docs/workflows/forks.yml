# A push from a fork has no secrets and a read-only token, so it gets the rules alone, in the job summary and as
# annotations. A maintainer gets the full review by commenting `/inquest review`, or from the Actions tab.
# Nothing here checks out or runs the fork's code.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pr_number:
        description: The pull request to review
        required: true

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base)) ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/inquest'))
    runs-on: ubuntu-latest
    concurrency:
      # Only a push cancels anything, so nobody without write permission can stop a maintainer's review.
      group: inquest-${{ github.event.pull_request.number || github.event.issue.number || inputs.pr_number }}-${{ github.event_name == 'pull_request' && 'push' || github.run_id }}
      cancel-in-progress: true
    steps:
      - uses: your-org/inquest@v1
        with:
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          pr_number: ${{ inputs.pr_number }}
