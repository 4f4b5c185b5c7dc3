# Reviews with Claude on Vertex AI. The job signs in through GitHub's OIDC, so no key is stored.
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
      - uses: google-github-actions/auth@v3
        with:
          project_id: ${{ vars.GOOGLE_CLOUD_PROJECT }}
          workload_identity_provider: ${{ vars.GOOGLE_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GOOGLE_SERVICE_ACCOUNT }}
      - uses: your-org/inquest@v1
        with:
          provider: vertex
        env:
          CLOUD_ML_REGION: global
