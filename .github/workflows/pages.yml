name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/set-up
      - name: Find the page's address, for the picture in a link's preview
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          page=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || page=
          echo "GUSEUL_PAGE=$page" >> "$GITHUB_ENV"
      - run: npm run build
        env:
          # For the links to the command line's downloads.
          GUSEUL_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
