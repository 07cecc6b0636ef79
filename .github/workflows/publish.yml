# Publishes the example on GitHub Pages, and Trefoil for Windows with each release. Pages must be set to "GitHub Actions"
# in the repository's settings.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install git
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Build the three engines
        run: ./dev build web windows
      - name: Pack the example
        run: |
          build/trefoil pack games/example --for web -o site
          build/trefoil pack games/example --for windows -o site/example-windows.zip
          build/trefoil pack games/example --for linux -o site/example-linux.zip
          cp build/windows/trefoil-windows.zip site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: trefoil-windows
          path: build/windows/trefoil-windows.zip

  pages:
    if: github.event_name != 'release'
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
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: trefoil-windows
      - name: Attach the zip to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" trefoil-windows.zip --clobber
