# Reviews with Claude on Microsoft Foundry. The job signs in through GitHub's OIDC, so no key is stored.
# To use the resource's key, give it as api_key and leave out the first two steps.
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
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - id: entra
        run: |
          token=$(az account get-access-token --scope https://ai.azure.com/.default --query accessToken --output tsv)
          echo "::add-mask::$token"
          echo "token=$token" >> "$GITHUB_OUTPUT"
      - uses: your-org/inquest@v1
        with:
          provider: foundry
          base_url: https://YOUR-RESOURCE.services.ai.azure.com
          model: claude-opus-5-6 # The deployment's name.
          api_key: ${{ steps.entra.outputs.token }}
