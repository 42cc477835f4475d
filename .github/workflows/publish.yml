# A push to main publishes the site, and a tag such as v1.2.3 gets the release files.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions: {}

concurrency: publish-${{ github.ref }}

jobs:
  # Only this job runs the project's code and its packages, and it may change nothing.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run release
        env:
          PAIRFIVE_SERVER: ${{ vars.PAIRFIVE_SERVER }}
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  pages:
    if: github.ref_type == 'branch'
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

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      # A tag that was made on GitHub's release page already has its release.
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" release/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
