# Reviews through a gateway that speaks Chat Completions and wants headers of its own.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    # Of all edits, only a new base changes the diff.
    if: github.event.action != 'edited' || github.event.changes.base
    runs-on: ubuntu-latest
    concurrency:
      group: inquest-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: your-org/inquest@v1
        with:
          provider: openai
          base_url: https://gateway.example.com/v1
          model: anthropic/claude-opus-5-6
          fallback_model: openai/gpt-5.6
          api_key: ${{ secrets.GATEWAY_API_KEY }}
          headers: |
            x-team-id: ${{ secrets.GATEWAY_TEAM_ID }}
