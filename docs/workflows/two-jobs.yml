# The job that holds the model's key cannot write, and the job that can write holds no key.
# Keep the key in an environment named `inquest`, with any protection rules you want, and set the repository variable
# INQUEST_ENABLED to `true`.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]

permissions: {}

concurrency:
  # An edit that changes no base runs nothing, and so must cancel nothing.
  group: inquest-${{ github.event.pull_request.number }}-${{ github.event.action == 'edited' && !github.event.changes.base && github.run_id || 'push' }}
  cancel-in-progress: true

jobs:
  analyze:
    if: vars.INQUEST_ENABLED == 'true' && (github.event.action != 'edited' || github.event.changes.base)
    runs-on: ubuntu-latest
    environment: inquest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: your-org/inquest@v1
        with:
          mode: analyze
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: inquest-${{ github.run_attempt }}
          path: inquest-result
          retention-days: 1

  publish:
    needs: analyze
    # Also after a failed gate or a failed review, which is when there is most to say.
    if: ${{ !cancelled() && needs.analyze.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: inquest-${{ github.run_attempt }}
          path: inquest-result
      - uses: your-org/inquest@v1
        with:
          mode: publish
