name: Reply to issues

on:
  issues:
    types: [opened, edited, reopened]
  workflow_dispatch:
    inputs:
      issue_number:
        description: The issue to reply to
        required: true

permissions:
  contents: read
  issues: write

# One run at a time for each issue, so that two cannot both post.
concurrency:
  group: inquest-issue-${{ github.event.issue.number || inputs.issue_number }}
  cancel-in-progress: false

jobs:
  reply:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: your-org/inquest@v1
        with:
          task: issue_reply
          issue_number: ${{ inputs.issue_number }}
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Anyone who can open an issue can start this run.
          max_cost_usd: 0.5
          timeout_minutes: 5
