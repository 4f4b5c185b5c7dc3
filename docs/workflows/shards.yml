# Spreads a large change over three runners and publishes one review. A shard that fails makes the review partial,
# and the summary names its files.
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
    if: github.event.action != 'edited' || github.event.changes.base
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: your-org/inquest@v1
        with:
          mode: analyze
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: inquest-${{ github.run_attempt }}-${{ matrix.shard }}
          path: inquest-result
          retention-days: 1

  publish:
    needs: analyze
    if: ${{ !cancelled() && needs.analyze.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: inquest-${{ github.run_attempt }}-*
          path: inquest-result
      - uses: your-org/inquest@v1
        with:
          mode: publish
