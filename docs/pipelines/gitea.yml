# For Gitea and Forgejo. Reviews each pull request when it opens and after every push, and obeys /inquest commands.
name: Inquest

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  issue_comment:
    types: [created]

jobs:
  review:
    # Spares a runner. Inquest checks each comment and its author itself.
    if: github.event_name == 'pull_request' || contains(github.event.comment.body, '/inquest')
    runs-on: ubuntu-latest
    container: node:24
    steps:
      - env:
          # A copy of Inquest on this server, and its tag or branch.
          TOOL: your-org/inquest@v1
          GITEA_URL: ${{ github.server_url }}
          # Of an account for Inquest. The workflow's own token changes with every run, and cannot vouch for a comment.
          GITEA_TOKEN: ${{ secrets.INQUEST_TOKEN }}
          INQUEST_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          # A pull request from a fork gets no secrets. A maintainer can ask for its review with /inquest review.
          [ -n "$GITEA_TOKEN" ] || { echo "No review: this run has no INQUEST_TOKEN."; exit 0; }
          folder=$(mktemp -d)
          git clone --quiet --depth 1 --branch "${TOOL#*@}" "$GITEA_URL/${TOOL%@*}.git" "$folder"
          node "$folder/dist/cli.js" review --forge gitea --post
