# Publishes the site. In the repository's settings, under Pages, set the source to GitHub Actions.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: pip install .
      # RELAY holds up to three addresses, with spaces between them.
      - run: set -f; tableside export dist $(printf -- '--relay=%s ' $RELAY) ${NO_COMMUNITY_RELAY:+--no-community-relay} ${GAME:+--game "$GAME"}
        env:
          GAME: ${{ vars.GAME }}
          NO_COMMUNITY_RELAY: ${{ vars.NO_COMMUNITY_RELAY }}
          RELAY: ${{ vars.RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
