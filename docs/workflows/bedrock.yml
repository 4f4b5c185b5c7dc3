# Reviews with Claude on Amazon Bedrock. The job assumes a role through GitHub's OIDC, so no key is stored.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]

permissions:
  contents: read
  pull-requests: write
  id-token: write

jobs:
  review:
    # Of all edits, only a new base changes the diff. A fork's run gets no identity token.
    if: >-
      (github.event.action != 'edited' || github.event.changes.base)
      && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    concurrency:
      group: inquest-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: us-east-1
      - uses: your-org/inquest@v1
        with:
          provider: bedrock
