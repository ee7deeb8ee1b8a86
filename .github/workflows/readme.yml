# The README's two commands, on each OS, with the oldest Node that we support and the newest.
name: README
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  commands:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20.19.0", latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci && npm run judge 11729
      - run: npm ci && npm test
        env:
          # Under CI the tests refuse to start without the browsers and runtimes that .ci/run installs.
          CI: ""
