# Keeps the SQLite store between a pull request's runs, so that a cancelled review resumes where it stopped.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    if: github.event.action != 'edited' || github.event.changes.base
    runs-on: ubuntu-latest
    concurrency:
      group: inquest-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/cache/restore@v5
        id: store
        with:
          # The pattern takes in the write-ahead log, which holds the latest saves of a run that was killed.
          path: ${{ runner.temp }}/inquest/store.sqlite*
          # A cache entry never changes, so each run saves under a new key and restores the newest.
          key: inquest-store-${{ github.event.pull_request.number }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: inquest-store-${{ github.event.pull_request.number }}-
      - uses: your-org/inquest@v1
        with:
          api_key: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: ${{ runner.temp }}/inquest/store.sqlite*
          key: ${{ steps.store.outputs.cache-primary-key }}
