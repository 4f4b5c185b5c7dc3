# Reviews every push, obeys /inquest commands, answers in threads, and keeps the commit status inquest/default,
# which can be a required check, in the merge queue too.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:

permissions:
  contents: write # Only to resolve threads. With `read`, they are marked and stay open.
  issues: write # Keeps the team's decisions, and reads linked issues.
  pull-requests: write
  statuses: write

jobs:
  review:
    # Spares a runner. Inquest checks each comment and its author itself.
    if: >-
      github.event_name == 'merge_group' ||
      (github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base)) ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/inquest')) ||
      (github.event_name == 'pull_request_review_comment' && github.event.comment.user.type != 'Bot')
    runs-on: ubuntu-latest
    concurrency:
      # A push cancels the review of the push before it. A comment has a group of its own: in a shared one it would
      # replace a review that is still waiting.
      group: inquest-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}-${{ github.event.comment.id || 'push' }}
      cancel-in-progress: true
    steps:
      - uses: your-org/inquest@v1
        with:
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          fail_on: major
