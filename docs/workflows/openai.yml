# Reviews with OpenAI, through the Responses API.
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
          model: gpt-5.6
          api_key: ${{ secrets.OPENAI_API_KEY }}
